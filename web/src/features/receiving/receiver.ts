// One arrival on its way in: read, agreed to where needed, saved, and perhaps taken back.

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { markUsed, wasUsed } from "../../browser/history";
import type { Data } from "../../data/data";
import { takeBack } from "../../data/facts/receipts";
import type { Plan } from "../../data/transfer/plan";
import { type Arrival, readFiles, readLink } from "../../data/transfer/reading";
import { hasNews, receive } from "../../data/transfer/receiving";
import { Failure } from "../../engine/failure";
import { type Job, partOf } from "../../engine/slices";
import { useHandover } from "../../ui/handover";
import { useServices } from "../../ui/services";

export type { Arrival, Plan };
export { hasNews };

export type Stage =
  | { name: "idle"; error?: Error }
  | { name: "reading" | "saving"; done: number; stop: AbortController }
  /** `changed`: the player has already agreed to an earlier form of this plan. */
  | { name: "asking"; plan: Plan; changed: boolean }
  /** With nothing new there is no receipt. */
  | { name: "arrived"; plan: Plan; receipt: string | null; error?: Error }
  | { name: "taken_back" };

type Read = (job: Job) => Promise<Arrival>;

export class Receiver {
  readonly stage = signal<Stage>({ name: "idle" });
  private latest: Read | undefined;
  /** What has come while something else was being read. */
  private next: Read | undefined;

  constructor(private readonly data: Data) {}

  get hasBegun(): boolean {
    return this.latest !== undefined;
  }

  take(read: Read): void {
    if ("stop" in this.stage.peek()) {
      this.next = read;
      return;
    }
    this.latest = read;
    void this.work("reading", async (job) => {
      const arrival = await read(partOf(job, 0, 0.9));
      return this.settle(arrival, undefined, partOf(job, 0.9, 1));
    });
  }

  takeFiles(files: Blob[], check?: (arrival: Arrival) => void): void {
    this.take(async (job) => {
      const arrival = await readFiles(this.data, files, job);
      check?.(arrival);
      return arrival;
    });
  }

  readonly again = (): void => this.latest && this.take(this.latest);

  readonly agree = (): void => {
    const stage = this.stage.peek();
    if (stage.name !== "asking") return;
    void this.work("saving", (job) => this.settle(stage.plan.arrival, stage.plan, job));
  };

  readonly takeBack = async (): Promise<void> => {
    const stage = this.stage.peek();
    if (stage.name !== "arrived" || !stage.receipt) return;
    this.stage.value = await takeBack(this.data, stage.receipt).then(
      (): Stage => ({ name: "taken_back" }),
      (error): Stage => ({ ...stage, error }),
    );
  };

  /** Stops the work, closes the question, or forgets the outcome. */
  readonly cancel = (): void => {
    const stage = this.stage.peek();
    if ("stop" in stage) stage.stop.abort();
    else this.stage.value = { name: "idle" };
  };

  private async settle(arrival: Arrival, agreed: Plan | undefined, job: Job): Promise<Stage> {
    const { plan, asks, receipt } = await receive(this.data, arrival, agreed, job);
    return asks ? { name: "asking", plan, changed: !!agreed } : { name: "arrived", plan, receipt };
  }

  private async work(name: "reading" | "saving", task: (job: Job) => Promise<Stage>) {
    const stop = new AbortController();
    let shown = -1;
    const onProgress = (done: number): void => {
      // A percent is as fine as the bar can show.
      if (done - shown < 0.01) return;
      shown = done;
      this.stage.value = { name, done, stop };
    };
    onProgress(0);
    this.stage.value = await task({ signal: stop.signal, onProgress }).catch(
      (error: Error): Stage => ({
        name: "idle",
        error: error.cause === "cancelled" ? undefined : error,
      }),
    );
    const { next } = this;
    this.next = undefined;
    if (next) this.take(next);
  }
}

let forFiles: Receiver | undefined;

/** It lives outside the screens, so the player can go and play during a long import. */
export function useFileReceiver(): Receiver {
  const { data } = useServices();
  forFiles ??= new Receiver(data);
  const receiver = forFiles;
  useHandover((files) => receiver.takeFiles(files));
  // An outcome is news only until the player has seen it and left.
  useEffect(
    () => () => {
      if (!["reading", "saving", "asking"].includes(receiver.stage.peek().name)) receiver.cancel();
    },
    [],
  );
  return receiver;
}

export function useLinkReceiver(codes: string): Receiver {
  const { data } = useServices();
  const receiver = useMemo(() => new Receiver(data), []);
  useEffect(() => {
    const revisited = wasUsed();
    receiver.take(async () => ({ ...(await readLink(data, codes)), revisited }));
  }, []);
  const arrived = receiver.stage.value.name === "arrived";
  useLayoutEffect(() => void (arrived && markUsed()), [arrived]);
  return receiver;
}

/** Throws this failure if a text had no result in it, and nothing that looks like one. */
export function refuseIfBare(arrival: Arrival, cause: "is_text" | "is_empty" | "no_file"): void {
  const { source, posted, tooEarly, removed, inviters, problemCount, unread } = arrival;
  const found =
    [posted, tooEarly, removed, inviters, unread].some(({ length }) => length) || problemCount;
  if (source !== "backup" && !found) throw new Failure(cause);
}
