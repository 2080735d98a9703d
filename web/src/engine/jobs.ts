// Runs long work in a worker. A search cannot hear messages, so cancelling ends its worker.

import { code } from "./load";
import type { Reply, Request, Tasks } from "./worker";
import EngineWorker from "./worker?worker&inline";

export interface Job<Result> {
  /** Never settles once the job is cancelled. */
  result: Promise<Result>;
  cancel(): void;
}

/** A worker never gives memory back, so one that has worked for longer is not kept. */
const LIGHT_WORK = 1000;

let idle: Worker | undefined;

export function startJob<Task extends keyof Tasks>(
  task: Task,
  ...inputs: Parameters<Tasks[Task]>
): Job<ReturnType<Tasks[Task]>> {
  type Result = ReturnType<Tasks[Task]>;
  let worker: Worker | undefined;
  const finish = (keep: boolean): void => {
    if (worker) worker.onmessage = null;
    if (keep && !idle) idle = worker;
    else worker?.terminate();
    worker = undefined;
  };
  const result = new Promise<Result>((resolve, reject) => {
    const request: Request = { code: idle ? undefined : code, task, inputs };
    const began = performance.now();
    [worker, idle] = [idle ?? new EngineWorker(), undefined];
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      finish("value" in data && performance.now() - began < LIGHT_WORK);
      if ("value" in data) resolve(data.value as Result);
      else reject(new Error(data.error));
    };
    worker.onerror = (): void => {
      finish(false);
      reject(new Error("the browser would not run this work in the background"));
    };
    worker.postMessage(request);
  });
  return { result, cancel: () => finish(false) };
}
