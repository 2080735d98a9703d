import { shorten } from "../ui/words";

/** Names cut to `letters` so that they still differ: by their beginnings, ends, or else numbers. */
export function pegLabels(names: string[], letters: number): string[] {
  const ending = (name: string): string => {
    const all = [...name];
    return all.length <= letters ? name : `…${all.slice(-Math.max(letters - 1, 1)).join("")}`;
  };
  const lastWord = (name: string): string => shorten(name.split(" ").at(-1) ?? name, letters);
  const ways = [(name: string) => shorten(name, letters), lastWord, ending];
  const labels = ways.map((way) => names.map(way));
  return (
    labels.find((each) => new Set(each).size === names.length) ??
    names.map((_, peg) => `#${peg + 1}`)
  );
}
