import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { clamp } from "../board/layout";
import type { Graph, Puzzle } from "../engine/types";
import { useSize } from "../ui/hooks";
import { shortNames } from "../ui/words";

interface Props {
  puzzle: Puzzle;
  graph: Graph;
  /** The positions that the player has passed through. */
  trail: number[];
  chosen: number | undefined;
  onChoose: (position: number | undefined) => void;
}

type Xy = [number, number];

const DIRECTIONS: Record<string, Xy> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The index of the point with the least finite cost. */
function best(points: Xy[], cost: (point: Xy) => number): number | undefined {
  const costs = points.map(cost);
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : undefined;
}

/** An arrowhead in the middle of a line, where the points at its ends do not hide it. */
function arrowhead([x1, y1]: Xy, [x2, y2]: Xy): string {
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const scale = Math.min(length * 0.2, 7) / length;
  const [x, y, dx, dy] = [(x1 + x2) / 2, (y1 + y2) / 2, (x2 - x1) * scale, (y2 - y1) * scale];
  return `M${x + dx} ${y + dy}L${x - dx - dy} ${y - dy + dx}L${x - dx + dy} ${y - dy - dx}z`;
}

export function Triangle({ puzzle, graph, trail, chosen, onChoose }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  // Room for the labels above and below, whose distance grows with the points.
  const margin = clamp(height / 4, 60, 84);
  const side = Math.max(Math.min(width - 44, (height - margin) / 0.866), 1);
  const points = useMemo(
    () =>
      graph.points.map(
        ([x, y]): Xy => [width / 2 + (x - 0.5) * side, height / 2 + (y - 0.5) * side],
      ),
    [graph, width, height, side],
  );
  const at = (position: number): Xy => points[position] ?? [0, 0];
  const line = (path: number[]): string => `M${path.map((each) => at(each).join(" ")).join("L")}`;
  const radius = clamp(side / 2 ** puzzle.disks / 4.5, 1.3, 9);
  const stroke = clamp(radius * 0.9, 2, 6);
  const here = trail.at(-1) ?? graph.start;

  const ring = (position: number, look: string, size: number): JSX.Element => (
    <circle class={look} cx={at(position)[0]} cy={at(position)[1]} r={size} />
  );
  const label = (position: number): JSX.Element | undefined => {
    const peg =
      graph.positions[position]?.findIndex((stack) => stack.length === puzzle.disks) ?? -1;
    const role = { [graph.start]: "start", [graph.goal]: "goal" }[position];
    if (peg < 0 && !role) return undefined;
    const [x, y] = at(position);
    const tower = peg < 0 ? undefined : `all on ${shortNames(puzzle.names, 10)[peg]}`;
    const anchor = ["middle", "start", "end"][peg] ?? "middle";
    const nudge = [0, -radius - 6, radius + 6][peg] ?? 0;
    return (
      <text
        key={position}
        x={x + nudge}
        y={y + (peg > 0 ? radius + margin / 3.5 : -radius - margin / 7)}
        text-anchor={anchor}
      >
        {[role, tower].filter(Boolean).join(": ")}
      </text>
    );
  };
  const [ground, arrowheads, labels] = useMemo(
    () => [
      <g key="ground">
        <path
          class="edges"
          d={graph.edges.map(line).join("")}
          stroke-width={Math.max(radius / 4, 0.8)}
        />
        {graph.shortest.length > 0 && (
          <path class="shortest" d={line(graph.shortest)} stroke-width={stroke * 1.5} />
        )}
        <path
          class="points"
          d={points.map(([x, y]) => `M${x} ${y}h0`).join("")}
          stroke-width={radius * 2}
        />
        <path
          class="points on-way"
          d={graph.shortest.map((each) => `M${at(each).join(" ")}h0`).join("")}
          stroke-width={radius * 2}
        />
      </g>,
      graph.one_way.map(([tail, head]) => arrowhead(at(tail), at(head))).join(""),
      points.map((_, position) => label(position)),
    ],
    [points, puzzle],
  );

  const click = (event: MouseEvent): void => {
    const corner = box.current?.getBoundingClientRect();
    // Enter and Space click too, at no place.
    if (!corner || event.detail === 0) {
      onChoose(chosen === undefined ? here : undefined);
      return;
    }
    const [x, y] = [event.clientX - corner.left, event.clientY - corner.top];
    onChoose(best(points, (point) => Math.hypot(point[0] - x, point[1] - y)));
  };
  const key = (event: KeyboardEvent): void => {
    const direction = DIRECTIONS[event.key];
    if (event.key === "Escape") onChoose(undefined);
    // With Alt or Command, the arrows are the browser's Back and Forward.
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = chosen ?? here;
    const next = best(points, ([x, y]) => {
      const [dx, dy] = [x - at(from)[0], y - at(from)[1]];
      const [ahead, apart] = [dx * direction[0] + dy * direction[1], Math.hypot(dx, dy)];
      return ahead > apart * 0.3 ? apart * 1.5 - ahead * 0.5 : Number.POSITIVE_INFINITY;
    });
    onChoose(next ?? from);
  };

  return (
    <div class="triangle" ref={box}>
      <svg aria-hidden="true">
        {ground}
        <path class="trail" d={line(trail)} stroke-width={stroke * 0.7} />
        <path class="arrowheads" d={arrowheads} stroke-width={radius / 3} />
        {ring(graph.goal, "end", radius + 3)}
        {ring(here, "here", radius + 3.5)}
        {chosen !== undefined && ring(chosen, "chosen", radius + 7)}
        {labels}
      </svg>
      <button
        type="button"
        aria-label={`Map of ${points.length} positions. The arrow keys go from point to point.`}
        onClick={click}
        onKeyDown={key}
      />
    </div>
  );
}
