// The JSON that crates/hanoi-wasm sends. Pegs are indices from 0, and counts that can pass 2^53 are
// strings of digits.

/** The disks of each peg, bottom to top. */
export type Stacks = number[][];

export interface Move {
  disk: number;
  from: number;
  to: number;
}

/** A puzzle as a person or a link states it. In `allow`, pegs are always numbers from 1. */
export interface Setup {
  disks?: number;
  pegs?: number;
  names?: string[];
  from?: string;
  to?: string;
  start?: string;
  goal?: string;
  rules?: string;
  allow?: string;
}

export interface Puzzle {
  /** The library's own JSON, in which the puzzle goes back to the engine. */
  stored: string;
  /** The puzzle written out in full, as a link holds it. */
  literal: Setup & { start: string; goal: string };
  disks: number;
  names: string[];
  start: Stacks;
  goal: Stacks;
  /** The peg that holds every disk at the start, if one does. */
  from: number | null;
  to: number | null;
  title: string;
  /** The goal and the rules in a sentence. */
  task: string;
}

export interface Constants {
  mostDisks: number;
  mostPegs: number;
  mostMapDisks: number;
  rules: string[];
  speeds: number[];
  colors: string[];
}

/** A disk on its way. The position beside it still has the disk on the peg that it leaves. */
export interface Flight {
  move: Move;
  fraction: number;
}

export type Action =
  | { type: "select" | "lift" | "place"; value: number }
  | { type: "coach"; value: boolean }
  | { type: "cancel" | "undo" | "redo" | "restart" | "hint" }
  | { type: "solve" | "finish" | "faster" | "slower" };

export interface Win {
  title: string;
  summary: string;
  perfect: boolean;
  first_detour: { text: string } | null;
}

export interface GameView {
  position: Stacks;
  held: { disk: number; from: number } | null;
  targets: number[];
  flight: Flight | null;
  last_move: Move | null;
  moves: string;
  fewest: { kind: "exact" | "best_known" | "unreachable" | "unknown" | "pending"; moves?: string };
  milliseconds: number;
  clock_runs: boolean;
  coach: string | null;
  coach_on: boolean;
  detour: boolean;
  hint: { move: Move; text: string; reason: string } | null;
  message: { tone: "note" | "refusal"; text: string } | null;
  solving: boolean;
  waiting: boolean;
  assisted: boolean;
  can_undo: boolean;
  can_redo: boolean;
  win: Win | null;
}

export type Control =
  | { type: "play" | "pause" | "toggle" | "forward" | "back" | "faster" | "slower" }
  | { type: "speed" | "seek"; value: number }
  | { type: "jump"; value: string };

export interface FilmView {
  position: Stacks;
  turn: string;
  total: string;
  fraction: number;
  flight: Flight | null;
  /** The number of the move to talk about: the one in flight, or else the last. */
  focus: string;
  caption: string;
  playing: boolean;
  finished: boolean;
  speed: number;
  speed_text: string;
}

/** The moves that a search found, packed. */
export interface Found {
  moves: number[];
  proved: boolean;
}

/** A call of the recursion, or one of its moves. */
export interface Call {
  text: string;
  first: string;
  last: string;
  smallest: number;
  largest: number;
  from: number | null;
  to: number | null;
  isMove: boolean;
  /** Its place among its parent's children. */
  index: number;
  /** Empty for a move, and for a call that is not unfolded. */
  children: Call[];
}

export interface Recursion {
  method: string;
  /** The calls under way, outermost first, and last the move itself. Empty at the start. */
  stack: Call[];
  innermost: Call;
  /** The part of the tree around the move. */
  branch: Call;
  /** How many calls lie above `branch`. */
  above: number;
}

export interface CheckOptions {
  /** A stored puzzle, which overrides `setup`. */
  puzzle?: string;
  setup: Setup;
  template?: string;
  strict: boolean;
  list?: number;
  /** Whether to say what each line was taken for. Long texts are then read far more slowly. */
  explain: boolean;
}

/** Why a line was taken for what it was. */
export interface LineRule {
  /** Such as `move`, `prose` or `suspect`. */
  kind: string;
  name: string;
}

export interface Explanation {
  rules: LineRule[];
  /** For each line, an index into `rules`. Empty unless `explain` was asked for. */
  lines: number[];
}

export interface Replay {
  puzzle: Puzzle;
  /** How many moves of the list come before `moves`. */
  skipped: number;
  /** The stored puzzle as it stands after those. */
  rest: string;
  moves: number[];
}

export interface Report {
  verdict: "optimal" | "solved" | "incomplete" | "illegal" | "unreadable";
  summary: string;
  details: string[];
  diagnosis: string[];
  notes: string[];
  line: number | null;
  list: number;
  lists: number;
  others_failing: number;
  explanation: Explanation;
  replay: Replay | null;
}

/** Positions are given by their index in `positions`. */
export interface Graph {
  positions: Stacks[];
  literals: string[];
  points: [number, number][];
  edges: [number, number][];
  /** The edges that can be played in one direction only, each from its tail to its head. */
  one_way: [number, number][];
  /** The fewest moves from each position to the goal, or null if it cannot be reached. */
  distances: (number | null)[];
  start: number;
  goal: number;
  shortest: number[];
}
