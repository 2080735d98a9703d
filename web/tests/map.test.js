import assert from "node:assert/strict";
import {
  becomes,
  button,
  centre,
  open,
  scenario,
  sees,
  shows,
  tab,
  tower,
  type,
} from "./support.js";

const map = (disks, options) => tower(disks, { view: "map", ...options });

/** How many points the path of this class goes through. */
async function points(page, name) {
  return (await page.locator(`.triangle .${name}`).first().getAttribute("d")).match(/[ML]/g).length;
}

scenario("the map has every position, the shortest path and the player's own", async (page) => {
  await open(page, tower(6));
  await type(page, ["13", "32"]);
  await tab(page, "Map").click();
  await sees(page, "Your path: 2 moves");
  assert.equal(await points(page, "points"), 3 ** 6);
  assert.equal(await points(page, "shortest"), 2 ** 6);
  assert.equal(await points(page, "trail"), 3);
  await type(page, ["13"]);
  await becomes(() => points(page, "trail"), 4);
});

scenario("clicking a point shows that position, and a game can start there", async (page) => {
  await open(page, map(3));
  const goal = await centre(page.locator(".triangle .end"));
  await page.mouse.click(goal.x, goal.y);
  await shows(page, "//3,2,1");
  await sees(page, "This is the goal.");
  await page.keyboard.press("ArrowLeft");
  await sees(page, "1 move from the goal.");
  await shows(page, "/1/3,2");
  await button(page, "Start here").click();
  await sees(page, "Shortest path: 1 move");
});

scenario("Escape leaves a chosen point, and Alt with an arrow chooses none", async (page) => {
  await open(page, map(3));
  await page.locator(".triangle button").press("ArrowDown");
  await button(page, "Start here").waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Alt+ArrowDown");
  await type(page, ["13"]);
  await sees(page, "Your path: 1 move");
});

scenario("a puzzle too large for a map offers one that fits", async (page) => {
  await open(page, map(7, { pegs: 4 }));
  await button(page, "Show 6 disks on 3 pegs").click();
  await sees(page, "Shortest path: 63 moves");
});

scenario("a one-way move has an arrowhead that points its way", async (page) => {
  const heads = async () => {
    const path = (await page.locator(".arrowheads").getAttribute("d")) ?? "";
    return (path.match(/M[^z]+/g) ?? []).map((head) => head.match(/[\d.]+/g).map(Number));
  };
  await open(page, map(1, { rules: "cyclic" }));
  await becomes(async () => (await heads()).length, 3);
  // Peg 2 is the lower left corner and peg 3 the lower right, so the lowest arrow points right.
  const [tip, , tail] = (await heads()).sort((a, b) => b[1] - a[1])[0];
  assert.ok(tip > tail);
  await open(page, map(3));
  await sees(page, "Shortest path: 7 moves");
  await becomes(heads, []);
});
