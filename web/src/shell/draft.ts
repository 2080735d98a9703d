// What the puzzle dialog holds, and the puzzle that it states.

import { makePuzzle } from "../engine/puzzle";
import type { Size } from "../engine/resize";
import { resizedNames, resizedPosition, resizedTransfers } from "../engine/resize";
import type { Puzzle } from "../engine/types";

/** The choice of rules or start that puts the typed text in force. Other choices only set it aside. */
export const OWN = "own";

/** Its size counts only where no position or names state one. */
export interface Draft extends Size {
  rules: string;
  allow: string;
  beginning: string;
  start: string;
  goal: string;
  /** The field's text between commas, but for a name from a link, which may hold one. */
  names: string[];
}

function spaced(names: string[]): string[] {
  return names.map((name, peg) => (peg > 0 ? ` ${name}` : name));
}

export function sizeOf({ disks, names }: Puzzle): Size {
  return { disks, pegs: names.length };
}

export function draftOf(puzzle: Puzzle): Draft {
  const { names, literal, from, to } = puzzle;
  return {
    ...sizeOf(puzzle),
    rules: literal.rules ?? OWN,
    allow: literal.allow ?? "",
    beginning: from === 0 ? "tower" : OWN,
    start: from === 0 ? "" : literal.start,
    goal: to === names.length - 1 ? "" : literal.goal,
    names: spaced(literal.names ?? []),
  };
}

/** The puzzle before any scramble. Throws the library's cause and remedy if there is none. */
export function puzzleOf(draft: Draft): Puzzle {
  const given = (text: string): string | undefined => text.trim() || undefined;
  const start = draft.beginning === OWN ? given(draft.start) : undefined;
  const goal = given(draft.goal);
  const names = given(draft.names.join()) ? draft.names : undefined;
  return makePuzzle({
    disks: start || goal ? undefined : draft.disks,
    pegs: start || goal || names ? undefined : draft.pegs,
    ...(draft.rules === OWN ? { allow: draft.allow } : { rules: draft.rules }),
    start,
    goal,
    names,
  });
}

/** `draft`, which states `puzzle`, with its texts rewritten for `size`. */
export function resizedDraft(draft: Draft, puzzle: Puzzle, size: Size): Draft {
  // Typed moves that amount to named rules are not spelled out in the literal.
  const { names, allow = draft.allow } = puzzle.literal;
  const before = puzzle.names.length;
  return {
    ...draft,
    ...size,
    start: draft.beginning === OWN ? resizedPosition(puzzle.start, size) : draft.start,
    goal: draft.goal.trim() && resizedPosition(puzzle.goal, size),
    names: names ? spaced(resizedNames(names, size.pegs)) : [],
    allow: draft.rules === OWN ? resizedTransfers(allow, before, size.pegs) : draft.allow,
  };
}
