import type { JSX } from "preact";
import type { Puzzle, Report } from "../engine/types";
import { Button, Stepper } from "../ui/controls";
import type { IconName } from "../ui/Icon";
import { Icon } from "../ui/Icon";
import { capitalized, grouped } from "../ui/words";
import { criteria } from "./criteria";
import { optionsInWords } from "./Options";
import { source } from "./source";

export const LOOKS: Record<Report["verdict"], [tone: string, icon: IconName]> = {
  optimal: ["good", "trophy"],
  solved: ["good", "check"],
  incomplete: ["caution", "pause"],
  illegal: ["bad", "close"],
  unreadable: ["caution", "eye"],
};

/** Which of several lists was judged, and how the others do. Empty if there is only one. */
export function amongLists({ list, lists, others_failing: failing }: Report): string {
  if (lists < 2) return "";
  const judged = `This is list ${grouped(list)} of ${grouped(lists)}`;
  if (lists === 2) return `${judged}; the other ${failing === 0 ? "passes" : "fails"}.`;
  const some = failing === 0 ? "none" : grouped(failing);
  return `${judged}; ${some} of the others ${failing > 1 ? "fail" : "fails"}.`;
}

/** Which puzzle the verdict is about, for that may not be the one in the address. */
function basis({ replay }: Report, puzzle: Puzzle): string {
  if (criteria.value.puzzle) return `Judged against your puzzle: ${puzzle.title}.`;
  return replay ? `Judged as ${replay.puzzle.title}, without “Use my puzzle”.` : "";
}

interface Props {
  report: Report;
  puzzle: Puzzle;
  /** Puts the caret in a line of the box. There is none if the text is not shown. */
  onLine?: (line: number) => void;
}

export function Verdict({ report, puzzle, onLine }: Props): JSX.Element {
  const { line } = report;
  const [tone, icon] = LOOKS[report.verdict];
  const lines = (texts: string[]): JSX.Element[] => texts.map((text) => <p key={text}>{text}</p>);
  const details = report.details.filter((line) => !report.summary.endsWith(line));
  return (
    <section class={`card panel verdict ${tone}`}>
      <header>
        <span class="badge">
          <Icon name={icon} />
        </span>
        <div>
          <h2>{capitalized(report.verdict)}</h2>
          <p>{report.summary}</p>
          {report.lists > 1 && <p class="among">{amongLists(report)}</p>}
        </div>
      </header>
      {details.length > 0 && <div class="details">{lines(details)}</div>}
      {report.diagnosis.map((line) => (
        <p key={line} class="bug">
          <b>{line.slice(0, line.indexOf(":") + 1)}</b>
          {line.slice(line.indexOf(":") + 1)}
        </p>
      ))}
      <div class="aside">
        {lines([basis(report, puzzle), optionsInWords(), ...report.notes].filter(Boolean))}
      </div>
      {line !== null && onLine && (
        <Button
          label={`Edit line ${grouped(line)}`}
          look="quiet link"
          onClick={() => onLine(line)}
        />
      )}
      {report.lists > 1 && (
        <div class="row">
          <span class="aside">Judge another:</span>
          <Stepper
            noun="list"
            ordinal
            value={report.list}
            least={1}
            most={report.lists}
            onChange={(list) => {
              source.value = { ...source.value, list, edited: false };
            }}
          />
        </div>
      )}
    </section>
  );
}
