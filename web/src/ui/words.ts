// The page's own wording. Sentences about moves, hints and verdicts come from the library.

import type { Puzzle, Stacks } from "../engine/types";

type Count = number | bigint | string;

export function grouped(count: Count): string {
  return BigInt(count).toLocaleString("en");
}

export function counted(count: Count, noun: string): string {
  return `${grouped(count)} ${noun}${BigInt(count) === 1n ? "" : "s"}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function shorten(text: string, letters: number): string {
  const all = [...text];
  return all.length <= letters ? text : `${all.slice(0, Math.max(letters - 1, 1)).join("")}…`;
}

/** Names cut to `letters` that still differ: by their starts, their ends, or else their numbers. */
export function shortNames(names: string[], letters: number): string[] {
  const reversed = (text: string): string => [...text].reverse().join("");
  const choices = [
    names.map((name) => shorten(name, letters)),
    names.map((name) => reversed(shorten(reversed(name), letters))),
  ];
  const distinct = choices.find((choice) => new Set(choice).size === names.length);
  return distinct ?? names.map((_, peg) => `#${peg + 1}`);
}

export function describePeg(name: string, stack: number[]): string {
  const disks = `${stack.length === 1 ? "disk" : "disks"} ${stack.join(", ")}`;
  return `Peg ${name}: ${stack.length === 0 ? "empty" : disks}`;
}

export function describeBoard(puzzle: Puzzle, stacks: Stacks): string {
  return puzzle.names.map((name, peg) => describePeg(name, stacks[peg] ?? [])).join(". ");
}

export function messageOf(error: unknown): string {
  const text = capitalized(error instanceof Error ? error.message : String(error));
  return /[a-z)"]$/.test(text) ? `${text}.` : text;
}
