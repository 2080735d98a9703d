// The options of a check: all that decides a verdict, besides the list and the puzzle.

import { signal } from "@preact/signals";
import type { CheckOptions, Puzzle, Setup } from "../engine/types";
import { capitalized, shorten } from "../ui/words";
import { recall, remember } from "./tabStorage";

const PUZZLE_FIELDS = ["disks", "pegs", "from", "to", "start", "goal", "rules"] as const;
const FIELDS = [...PUZZLE_FIELDS, "names", "template"] as const;
const SWITCHES = ["puzzle", "strict"] as const;
const LINK_PREFIX = "check.";

export type Field = (typeof FIELDS)[number];
export type Criteria = Partial<Record<Field, string> & Record<(typeof SWITCHES)[number], boolean>>;

/** The fields that count. The others keep their text for when the switch goes off again. */
export function fieldsInUse({ puzzle }: Criteria): readonly Field[] {
  return puzzle ? ["names", "template"] : FIELDS;
}

/** The fields that count and are filled in. */
export function statedFields(now: Criteria): [Field, string][] {
  const all = fieldsInUse(now).map((name): [Field, string] => [name, now[name]?.trim() ?? ""]);
  return all.filter(([, text]) => text !== "");
}

/** As a link holds them. There are none if no option is set. */
export function linkFields(now: Criteria): [string, string][] {
  const switches = SWITCHES.filter((name) => now[name]).map((name) => [name, "1"] as const);
  return [...switches, ...statedFields(now)].map(([name, text]) => [LINK_PREFIX + name, text]);
}

/** `field` gives the value of a link's field, if it has one. */
export function criteriaOf(field: (key: string) => string | undefined): Criteria {
  const found: Criteria = {};
  for (const name of FIELDS) found[name] = field(LINK_PREFIX + name);
  for (const name of SWITCHES) {
    const value = field(LINK_PREFIX + name);
    if (value !== undefined && value !== "1")
      throw new Error(`its "${LINK_PREFIX + name}" is not 1`);
    found[name] = value === "1";
  }
  return found;
}

function recalled(): Criteria {
  try {
    const fields = new URLSearchParams(String(recall("options")));
    return criteriaOf((key) => fields.get(key) ?? undefined);
  } catch {
    return {};
  }
}

export const criteria = signal(recalled());
criteria.subscribe((now) => remember("options", String(new URLSearchParams(linkFields(now)))));

export function setCriteria(change: Criteria): void {
  criteria.value = { ...criteria.value, ...change };
}

/** Takes the options of a link that is opened. A link to another view says nothing of them. */
export function adoptCriteria(linked: Criteria | undefined): void {
  if (linked && String(linkFields(linked)) !== String(linkFields(criteria.value))) {
    criteria.value = linked;
  }
}

function wholeNumber(name: Field, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  // An East Asian keyboard types digits of full width.
  const digits = text.normalize("NFKC");
  if (/^\d{1,9}$/.test(digits)) return Number(digits);
  const fault = /^\d+$/.test(digits) ? "is too large" : "must be a whole number, such as 3";
  throw new Error(`${capitalized(name)} ${fault}. It is "${shorten(text, 20)}"`);
}

/** Throws an error that names the field, if a number is none. */
export function engineOptions(now: Criteria, puzzle: Puzzle): Omit<CheckOptions, "explain"> {
  const { template, disks, pegs, names, ...rest }: Partial<Record<Field, string>> =
    Object.fromEntries(statedFields(now));
  const setup: Setup = {
    ...rest,
    disks: wholeNumber("disks", disks),
    pegs: wholeNumber("pegs", pegs),
    names: names?.split(","),
  };
  return { setup, template, strict: !!now.strict, puzzle: now.puzzle ? puzzle.stored : undefined };
}
