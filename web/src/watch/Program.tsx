// The lines of the recursive program, lit as they run.

import type { JSX } from "preact";
import type { Call, Puzzle, Recursion } from "../engine/types";
import { shortNames } from "../ui/words";

/** `calling` marks a line that waits for a call it has made. */
type Light = "running" | "calling" | undefined;

const TEXTBOOK = [
  "def hanoi(n, source, target, spare):",
  "  if n == 1:",
  "    move(1, source, target)",
  "  else:",
  "    hanoi(n-1, source, spare, target)",
  "    move(n, source, target)",
  "    hanoi(n-1, spare, target, source)",
];
const BASE_CASE = 2;
const FIRST_STEP = 4;

function Line({ text, light }: { text: string; light: Light }): JSX.Element {
  const [, indent, keyword, rest] = /^( *)(def|if|else)?(.*)$/s.exec(text) ?? [];
  return (
    <li class={light} aria-current={light === "running" ? "step" : undefined}>
      {indent}
      <b>{keyword}</b>
      {rest}
    </li>
  );
}

/** The step that the innermost call of several moves is at: a move, or a call that makes one. */
function stepOf(stack: Call[]): Call | undefined {
  return stack.find((call) => call.first === call.last);
}

function isTextbook(puzzle: Puzzle): boolean {
  const towers = puzzle.from !== null && puzzle.to !== null;
  return towers && puzzle.names.length === 3 && puzzle.literal.rules === "classic";
}

function Textbook({ stack, puzzle }: { stack: Call[]; puzzle: Puzzle }): JSX.Element {
  const move = stack.at(-1);
  const lights: Light[] = [];
  const step = stepOf(stack);
  const isBaseCase = move?.largest === 1;
  if (step && step !== stack[0])
    lights[FIRST_STEP + step.index] = isBaseCase ? "calling" : "running";
  if (isBaseCase) lights[BASE_CASE] = "running";
  const names = shortNames(puzzle.names, 8);
  const pegs = (call: Call): string[] => {
    const ends = [call.from ?? 0, call.to ?? 0];
    const order = [...ends, ...[0, 1, 2].filter((peg) => !ends.includes(peg))];
    return order.map((peg) => names[peg] ?? "");
  };
  const values = move ? [move.largest, ...pegs(move)] : [];
  return (
    <>
      <ol class="code">
        {TEXTBOOK.map((text, line) => (
          <Line key={text} text={text} light={lights[line]} />
        ))}
      </ol>
      <ul class="values">
        {["n", "source", "target", "spare"].map((name, index) => (
          <li key={name}>
            {name} <b>{values[index] ?? "–"}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Other methods have several kinds of call, so the lines are those of the call under way. */
function Steps({ recursion: { innermost, stack } }: { recursion: Recursion }): JSX.Element {
  const running = stepOf(stack)?.index;
  return (
    <ol class="code steps">
      <li>
        <b>to</b> {innermost.text}:
      </li>
      {innermost.children.map(({ text, index }) => (
        <Line key={index} text={`  ${text}`} light={index === running ? "running" : undefined} />
      ))}
    </ol>
  );
}

export function Program({
  recursion,
  puzzle,
}: {
  recursion: Recursion;
  puzzle: Puzzle;
}): JSX.Element {
  return (
    <section class="card panel program">
      <h2>
        Program <small>{recursion.method}</small>
      </h2>
      {isTextbook(puzzle) ? (
        <Textbook stack={recursion.stack} puzzle={puzzle} />
      ) : (
        <Steps recursion={recursion} />
      )}
    </section>
  );
}
