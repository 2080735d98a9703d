// All that is drawn on a board beside the disks.

import type { JSX } from "preact";
import { diskColor } from "../engine/puzzle";
import type { Move, Puzzle } from "../engine/types";
import { shortNames } from "../ui/words";
import type { Layout } from "./layout";
import { BASE_HEIGHT, numberSize } from "./layout";

interface Props {
  puzzle: Puzzle;
  layout: Layout;
}

/** Outlines that show where each disk must end, for a goal that is not a tower. */
function Outlines({ puzzle, layout }: Props): JSX.Element {
  const height = layout.diskHeight * 0.93;
  const outline = (disk: number, peg: number, level: number): JSX.Element => {
    const width = layout.diskWidth(disk);
    const fontSize = numberSize(width, height);
    return (
      <g key={disk} transform={`translate(${layout.pegX(peg)} ${layout.restY(level)})`}>
        <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height * 0.4} />
        {fontSize > 0 && (
          <text dy="0.35em" font-size={fontSize}>
            {disk}
          </text>
        )}
      </g>
    );
  };
  return (
    <g class="outlines">
      {puzzle.goal.flatMap((stack, peg) => stack.map((disk, level) => outline(disk, peg, level)))}
    </g>
  );
}

export function Scenery({ puzzle, layout }: Props): JSX.Element {
  const { column, floor, pegTop, pegWidth } = layout;
  const fontSize = Math.min(Math.max(column / 15, 14), 22);
  const letters = Math.floor(column / (fontSize * 0.6));
  const short = shortNames(puzzle.names, letters);
  // A disk hides the outline behind it, so the label names the goal's disks too.
  const label = (name: string, peg: number): string => {
    const disks = puzzle.to === null ? puzzle.goal[peg]?.join() : undefined;
    const full = `${name} · goal ${disks ?? ""}`.trimEnd();
    return (disks || peg === puzzle.to) && full.length <= letters ? full : (short[peg] ?? name);
  };
  return (
    <g>
      {puzzle.names.map((name, peg) => (
        <g key={name} class={peg === puzzle.to ? "peg goal" : "peg"}>
          <rect
            x={layout.pegX(peg) - pegWidth / 2}
            y={pegTop}
            width={pegWidth}
            height={floor - pegTop + BASE_HEIGHT}
            rx={pegWidth / 2}
          />
          <rect
            class="base"
            x={layout.pegX(peg) - column * 0.48}
            y={floor + 1}
            width={column * 0.96}
            height={BASE_HEIGHT}
            rx={BASE_HEIGHT / 2}
          />
          <text
            class="peg-name"
            x={layout.pegX(peg)}
            y={floor + BASE_HEIGHT + layout.labelHeight / 4 + fontSize * 0.9}
            font-size={fontSize}
          >
            {label(name, peg)}
          </text>
        </g>
      ))}
      {puzzle.to === null && <Outlines puzzle={puzzle} layout={layout} />}
    </g>
  );
}

/** An arc from the tip of one peg to the tip of another. */
export function Arrow({ move, layout }: { move: Move; layout: Layout }): JSX.Element {
  const [from, to] = [layout.pegX(move.from), layout.pegX(move.to)];
  const low = layout.pegTop - 8;
  const high = Math.max(low - 56, 4 - low / 3);
  return (
    <g class="arrow">
      <path class="shaft" d={`M${from} ${low}C${from} ${high} ${to} ${high} ${to} ${low - 4}`} />
      <path d={`M${to - 7} ${low - 8}l7 10l7 -10z`} />
    </g>
  );
}

const FLAKES = 28;

/** A burst from the tip of a peg. The style throws each flake along its angle. */
export function Confetti({ layout, peg }: { layout: Layout; peg: number }): JSX.Element {
  const flake = (index: number): JSX.Element => {
    const reach = Math.min(layout.column * 0.5, 170) * (0.5 + ((index * 7) % 5) / 8);
    const style = {
      "--angle": `${(index / (FLAKES - 1)) * 190 - 95}deg`,
      "--reach": `${-reach}px`,
    };
    return (
      <rect
        key={index}
        x="-3"
        y="-6"
        width="6"
        height="12"
        rx="3"
        fill={diskColor(index + 1)}
        style={style}
      />
    );
  };
  return (
    <g class="confetti" transform={`translate(${layout.pegX(peg)} ${layout.pegTop})`}>
      {Array.from({ length: FLAKES }, (_, index) => flake(index))}
    </g>
  );
}
