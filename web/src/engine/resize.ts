// A puzzle's own positions, names and transfers, carried over to other numbers of disks and pegs.

import type { Stacks } from "./types";

export interface Size {
  disks: number;
  pegs: number;
}

/**
 * New disks go under the largest, so a tower stays a tower on its peg. The disks of a peg that is
 * taken away go to the last one left.
 */
export function resizedPosition(stacks: Stacks, { disks, pegs }: Size): string {
  const largest = stacks.flat().length;
  const resized: Stacks = Array.from({ length: pegs }, () => []);
  for (let disk = disks; disk > 0; disk--) {
    const peg = stacks.findIndex((stack) => stack.includes(Math.min(disk, largest)));
    resized[Math.min(peg, pegs - 1)]?.push(disk);
  }
  return resized.join("/");
}

/** A new peg gets the next free letter among capital letters, and else the next free number. */
export function resizedNames(names: string[], pegs: number): string[] {
  const lettered = names.every((name) => /^[A-Z]$/.test(name));
  const first = names[0] === "0" ? 0 : 1;
  const resized = names.slice(0, pegs);
  for (let place = names.length; resized.length < pegs; place++) {
    const name = lettered ? String.fromCharCode(65 + place) : String(place + first);
    if (!names.includes(name)) resized.push(name);
  }
  return resized;
}

/** A new peg is joined both ways to the one before it, or no disk could reach it. */
export function resizedTransfers(allow: string, before: number, pegs: number): string {
  const pairs = allow
    .split(",")
    .filter((pair) => !pair.split(":").some((peg) => Number(peg) > pegs));
  for (let peg = before; peg < pegs; peg++) pairs.push(`${peg}:${peg + 1}`, `${peg + 1}:${peg}`);
  return pairs.join(",");
}
