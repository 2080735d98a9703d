import * as engine from "../../generated/hanoi";
import { resizedPosition } from "./resize";
import type { Constants, Graph, Puzzle, Setup } from "./types";

let known: Constants | undefined;

export function constants(): Constants {
  known ??= JSON.parse(engine.constants()) as Constants;
  return known;
}

export function diskColor(disk: number): string {
  return constants().colors[disk - 1] ?? "gray";
}

/** Throws the library's cause and remedy if `setup` states no puzzle. */
export function makePuzzle(setup: Setup): Puzzle {
  return JSON.parse(engine.makePuzzle(JSON.stringify(setup)));
}

export function scrambled(puzzle: Puzzle): Puzzle {
  return JSON.parse(engine.scramble(puzzle.stored, Math.floor(Math.random() * 2 ** 32)));
}

/** The same kind of puzzle with another number of disks. A scramble is drawn anew. */
export function resized(puzzle: Puzzle, disks: number): Puzzle {
  const size = { disks, pegs: puzzle.names.length };
  const [start, goal] = [resizedPosition(puzzle.start, size), resizedPosition(puzzle.goal, size)];
  const fitted = makePuzzle({ ...puzzle.literal, start, goal });
  const isScramble = puzzle.from === null && puzzle.to !== null;
  return isScramble || start === goal ? scrambled(fitted) : fitted;
}

export function hasMap(puzzle: Puzzle): boolean {
  return puzzle.names.length === 3 && puzzle.disks <= constants().mostMapDisks;
}

export function graphOf(puzzle: Puzzle): Graph {
  return JSON.parse(engine.graph(puzzle.stored));
}
