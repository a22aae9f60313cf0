// The worker runs one call at a time. Long work goes to it in short calls, so that a move never
// waits for more than one of them.

import { Failure } from "./failure";

/** Long work that reports its progress and can be cancelled. */
export interface Job {
  signal?: AbortSignal;
  /** `done` is from 0 to 1. */
  onProgress?(done: number): void;
  /** Carries the slices' size from one list to the next, where the items are alike. */
  pace?: { size: number };
}

const SLICE_MS = 15;

export function checkCancelled(job: Job): void {
  if (job.signal?.aborted) throw new Failure("cancelled");
}

/** The stretch of a job between two shares of its progress. */
export const partOf = (job: Job, from: number, to: number): Job => ({
  signal: job.signal,
  onProgress: (done) => job.onProgress?.(from + (to - from) * done),
});

/**
 * The lists that the slices give, joined. Each slice is sized by the time that the last one took,
 * and is at most twice as large.
 */
export async function mapInSlices<Item, Done>(
  items: Item[],
  job: Job,
  work: (slice: Item[]) => Promise<Done[]>,
): Promise<Done[]> {
  const pace = job.pace ?? { size: 1 };
  const all: Done[] = [];
  for (let start = 0; start < items.length; ) {
    checkCancelled(job);
    const slice = items.slice(start, start + pace.size);
    const began = performance.now();
    for (const one of await work(slice)) all.push(one);
    const fitting = (slice.length * SLICE_MS) / Math.max(1, performance.now() - began);
    pace.size = Math.max(1, Math.min(2 * pace.size, Math.floor(fitting)));
    start += slice.length;
    job.onProgress?.(start / items.length);
  }
  checkCancelled(job);
  return all;
}
