// The check under way, and its outcome.

import { batch, signal } from "@preact/signals";
import type { Job } from "../engine/jobs";
import { startJob } from "../engine/jobs";
import type { Puzzle, Report } from "../engine/types";
import { messageOf } from "../ui/words";
import { criteria, engineOptions } from "./criteria";
import { isEmpty, isShown, source } from "./source";

const TYPING_PAUSE = 200;

export type Outcome =
  | { kind: "empty" | "cancelled" }
  // The last report stays, dimmed, so that typing does not make the page jump.
  | { kind: "busy"; report?: Report }
  | { kind: "failed"; message: string }
  | { kind: "done"; report: Report };

export const outcome = signal<Outcome>({ kind: "empty" });

let job: Job<Report> | undefined;
let timer = 0;

export function reportOf(now: Outcome): Report | undefined {
  return "report" in now ? now.report : undefined;
}

export function cancelCheck(): void {
  clearTimeout(timer);
  job?.cancel();
  if (outcome.value.kind === "busy") outcome.value = { kind: "cancelled" };
}

/** Checks the source once the typing pauses. */
export function requestCheck(puzzle: Puzzle): void {
  const { text, bytes, list } = source.value;
  const report = reportOf(outcome.value);
  batch(() => {
    cancelCheck();
    outcome.value = isEmpty.value ? { kind: "empty" } : { kind: "busy", report };
  });
  if (isEmpty.value) return;
  timer = setTimeout(async () => {
    try {
      const options = {
        ...engineOptions(criteria.value, puzzle),
        list,
        explain: isShown(source.value),
      };
      job = startJob("check", bytes ?? new TextEncoder().encode(text), options);
      outcome.value = { kind: "done", report: await job.result };
    } catch (error) {
      outcome.value = { kind: "failed", message: messageOf(error) };
    }
  }, TYPING_PAUSE);
}
