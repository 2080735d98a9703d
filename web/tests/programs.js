// Finds the browsers and drivers that are installed. The tests never download one.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The file that the environment `variable` names, or else the first of `names` on the PATH. */
export function findProgram(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? paths.find(existsSync);
  assert.ok(found, `${names[0]} is not on the PATH. Install it, or set ${variable} to its file.`);
  return found;
}

export function findChromium() {
  return findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
}
