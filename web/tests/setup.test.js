import assert from "node:assert/strict";
import { becomes, button, open, scenario, sees, shows, tower } from "./support.js";

const dialog = (page) => page.getByRole("dialog");
const field = (page, label) => dialog(page).getByRole("textbox", { name: label });
const holds = (page, label, text) => becomes(() => field(page, label).inputValue(), text);
const press = (page, name) => button(dialog(page), name).click();

async function openFields(page) {
  await open(page, tower(4));
  await button(page, "3 pegs").click();
  await page.getByText("Your own positions").click();
}

scenario("in the dialog a tower on peg 2 stays one when a disk is added", async (page) => {
  await open(page, "#v=1&view=play&start=/3,2,1/&goal=3,2,1//&rules=classic");
  await button(page, "3 pegs").click();
  await press(page, "One disk more");
  await sees(page, "4 disks on 3 pegs, classic rules, from peg 2 to peg 1.");
  await press(page, "Use this puzzle");
  await shows(page, "/4,3,2,1/");
});

scenario("the steppers follow what is typed, and carry it over", async (page) => {
  await openFields(page);
  await field(page, "Start position").fill("2/1//3");
  await field(page, "Peg names").fill("A, B, C, Z");
  await field(page, "Allowed moves").fill("1:2,2:3,3:4,4:1");
  await sees(page, "3 disks on 4 pegs, cyclic rules, from 2/1//3 to peg Z.");
  assert.equal(await dialog(page).getByLabel("disks").inputValue(), "3");
  assert.equal(await dialog(page).getByLabel("pegs").inputValue(), "4");
  await press(page, "One disk fewer");
  await press(page, "One peg fewer");
  await holds(page, "Start position", "2/1/");
  for (const noun of ["disk", "disk", "peg", "peg"]) await press(page, `One ${noun} more`);
  await holds(page, "Start position", "2/1//4,3/");
  await holds(page, "Peg names", "A, B, C, Z, E");
  assert.match(await field(page, "Allowed moves").inputValue(), /4:1.*4:5,5:4$/);
  await field(page, "Peg names").press("Enter");
  await shows(page, "2/1//4,3/");
});

scenario("neither a stepper nor another choice erases a typed start", async (page) => {
  await openFields(page);
  await field(page, "Start position").fill("2,3/");
  await press(page, "One disk more");
  await holds(page, "Start position", "2,3/");
  await field(page, "Start position").fill("3/2/1");
  await page.getByLabel("Scrambled").check();
  await sees(page, "from a random position to peg 3.");
  await page.getByLabel("As typed below").check();
  await holds(page, "Start position", "3/2/1");
});

scenario("the dialog refuses a start that is the goal", async (page) => {
  await openFields(page);
  await field(page, "Start position").fill("//2,1");
  await press(page, "Use this puzzle");
  assert.match(await dialog(page).getByRole("alert").textContent(), /The start is the goal/);
});

scenario("a name with a comma passes through the dialog", async (page) => {
  await open(page, `${tower(2)}&name=a%2Cb&name=c&name=d`);
  await button(page, "3 pegs").click();
  await press(page, "One disk more");
  await sees(page, "3 disks on 3 pegs, classic rules, from peg a,b to peg d.");
});

scenario("a disk more keeps the shape of an own goal", async (page) => {
  await open(page, "#v=1&view=play&start=//3,2,1&goal=1/2/3&rules=classic");
  await button(page, "One disk more").click();
  await shows(page, "//4,3,2,1");
  assert.equal(new URLSearchParams(new URL(page.url()).hash).get("goal"), "1/2/4,3");
});
