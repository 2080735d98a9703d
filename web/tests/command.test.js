// The copy of the page that the command writes.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { scenario, sees, shows, tower } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "hanoi-page-"));
const file = join(folder, "an exercise.html");
const address = pathToFileURL(file).href;
after(() => rmSync(folder, { recursive: true }));

scenario(
  "a page that the command wrote opens on its puzzle, unless the address has another",
  async (page) => {
    const puzzle = ["--start", "3/2/1", "--names", "</script>,b&c,右", "--rules", "cyclic"];
    const run = ["run", "--quiet", "--locked", "--", "page", ...puzzle, "-o", file];
    execFileSync("cargo", run, { cwd: new URL("../..", import.meta.url) });
    await page.goto(address);
    await shows(page, "3/2/1");
    await sees(page, "</script>");
    await sees(page, "b&c");
    await page.goto("about:blank");
    await page.goto(address + tower(2));
    await shows(page, "2,1//");
  },
  { baseURL: address },
);
