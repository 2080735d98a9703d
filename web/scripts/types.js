// Writes src/engine/types.ts from the Rust types. With --check it fails if that file is stale.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FILE = "src/engine/types.ts";
const REFRESH = "npm --prefix web run types";
const HEADER = `// @generated from the Rust types. Do not edit; run: ${REFRESH}
// The JSON that crosses to and from crates/hanoi-wasm. Pegs are indices from 0, and counts that can
// pass 2^53 are strings of digits.
`;
const web = fileURLToPath(new URL("..", import.meta.url));

/** ts-rs writes a file for each type, from tests. */
function declarations() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-types-"));
  const env = { ...process.env, TS_RS_EXPORT_DIR: folder, TS_RS_LARGE_INT: "number" };
  const test = "test --quiet --locked -p hanoi-wasm --lib --features typescript export_bindings";
  try {
    execFileSync("cargo", test.split(" "), { cwd: web, env, stdio: "inherit" });
    const files = readdirSync(folder).sort();
    return files.map((file) => readFileSync(join(folder, file), "utf8"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Drops a file's banner, its imports and Rust's examples, and puts short comments on one line. */
function tidy(declaration) {
  return declaration
    .replace(/^(\/\/|import ).*\n/gm, "")
    .replace(/^ \*\n \* ```[\s\S]*?^ \* ```\n/gm, "")
    .replace(/\/\*\*\n \* (.*)\n \*\//g, "/** $1 */");
}

function format(input) {
  const biome = join(web, "node_modules", "@biomejs", "biome", "bin", "biome");
  const args = [biome, "format", `--stdin-file-path=${FILE}`];
  return execFileSync(process.execPath, args, { cwd: web, input, encoding: "utf8" });
}

const types = format([HEADER, ...declarations().map(tidy)].join("\n"));
if (!process.argv.includes("--check")) writeFileSync(join(web, FILE), types);
else if (readFileSync(join(web, FILE), "utf8") !== types) {
  console.error(`error: web/${FILE} does not match the Rust types\n  Run: ${REFRESH}`);
  process.exit(1);
}
