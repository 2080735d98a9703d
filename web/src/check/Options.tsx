import type { JSX } from "preact";
import type { Puzzle } from "../engine/types";
import { Switch, TextField } from "../ui/controls";
import { capitalized } from "../ui/words";
import type { Field } from "./criteria";
import { criteria, fieldsInUse, setCriteria, statedFields } from "./criteria";

const EXAMPLES: Record<Field, string> = {
  disks: "3",
  pegs: "3",
  from: "A",
  to: "C",
  start: "3,2//1",
  goal: "//3,2,1",
  names: "A,B,C",
  rules: "cyclic",
  template: "Move {disk}: {from}>{to}",
};

/** What is typed after Enter replaces the field's text, and does not join it. */
function selectOnEnter({ key, isComposing, target }: KeyboardEvent): void {
  if (key === "Enter" && !isComposing && target instanceof HTMLInputElement) target.select();
}

/** Each field bears the name by which the library's advice calls its option. */
export function Options({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const now = criteria.value;
  const { start, goal } = puzzle.literal;
  const field = (name: Field): JSX.Element => (
    <TextField
      key={name}
      label={name === "names" && now.puzzle ? "Names of the pegs in the list" : capitalized(name)}
      example={EXAMPLES[name]}
      wide={name === "template" || now.puzzle}
      numeric={name === "disks" || name === "pegs"}
      value={now[name] ?? ""}
      onInput={(text) => setCriteria({ [name]: text })}
    />
  );
  return (
    <div class="options">
      <Switch
        label={`Use my puzzle: ${puzzle.title}`}
        on={!!now.puzzle}
        onChange={(on) => setCriteria({ puzzle: on })}
      />
      {now.puzzle && (
        <p class="aside exercise">
          {puzzle.task} Pegs {puzzle.names.join(", ")}; start <code>{start}</code>; goal{" "}
          <code>{goal}</code>.
        </p>
      )}
      <details onKeyDown={selectOnEnter}>
        <summary>State the {now.puzzle ? "names" : "puzzle"} or the format</summary>
        <div class="fields">{fieldsInUse(now).map(field)}</div>
        <Switch
          label={`Strict: allow nothing but ${now.template?.trim() ? "such moves" : "{from} {to}"}`}
          on={!!now.strict}
          onChange={(strict) => setCriteria({ strict })}
        />
      </details>
      {optionsInWords() && <p class="aside stated">{optionsInWords()}</p>}
    </div>
  );
}

/** The options that are set, which a closed panel would hide. Empty if there are none. */
export function optionsInWords(): string {
  const stated = statedFields(criteria.value).map(([name, text]) => `${name} ${text}`);
  if (criteria.value.strict) stated.push("strict");
  return stated.length > 0 ? `Options: ${stated.join("; ")}` : "";
}
