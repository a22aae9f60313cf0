// The engine behind a worker, which is replaced when it dies. A call carries all that it needs,
// so the new worker is simply asked again.

import { signal } from "@preact/signals";
import { randomHex } from "../browser/entropy";
import { ownName } from "../browser/names";
import { serviceWorkers } from "../browser/offline";
import { BASE } from "../browser/scope";
import { STALLED_SECONDS } from "../browser/silence";
import { Watchdog } from "../browser/watchdog";
import type { Answer, Args, Call, Engine } from "./engine";
import { answerOf, Failure } from "./failure";
import type { Fault, FromWorker, Start } from "./worker/messages";

type Death = Fault | "stalled";

export type EngineStatus =
  | { phase: "loading"; loaded: number; total: number; downloading: boolean }
  | { phase: "ready" }
  | { phase: "failed"; cause: Death | "no_wasm" };

interface Request {
  call: Call;
  text: string;
  resolve(answer: string): void;
  reject(error: Failure): void;
}

/** How long the worker may send no message. During a download it reports every piece received. */
const SILENT_SECONDS = { download: STALLED_SECONDS, start: 90, move: 10 };
/** Other calls, such as the review of a very long game, have no limit that is safe to set. */
const AT_THE_TABLE: Call[] = ["play.move", "play.bot_move", "league.race", "history.warm_up"];
const RESTARTS_IN_A_ROW = 2;
const STARTING: EngineStatus = { phase: "loading", loaded: 0, total: 0, downloading: false };

const isPlay = ({ call }: Request): boolean => call.startsWith("play.");

export class WorkerEngine implements Engine {
  readonly status = signal<EngineStatus>(STARTING);
  /** The first request is with the worker, if one is running. */
  private readonly queue: Request[] = [];
  private worker: Worker | undefined;
  private running = false;
  private readonly watchdog = new Watchdog(() => document.hidden);
  private restarts = 0;
  private everDied = false;
  /** The calls that wait for the wheel's later half. Others go past them. */
  private readonly postponed: Request[] = [];
  private lacksHalf = false;
  private wantsHalf = false;
  private completing: Promise<void> | undefined;
  private onCompleted = (): void => {};
  /** Called whenever a move has been answered. */
  onMove = (): void => {};

  async ask<C extends Call>(call: C, args: Args<C>): Promise<Answer<C>> {
    const answer = await new Promise<string>((resolve, reject) => {
      const request = { call, text: JSON.stringify({ call, args }), resolve, reject };
      // A move goes ahead of all other work that has not been sent yet.
      const ahead = isPlay(request) ? this.queue.findIndex((r, at) => at && !isPlay(r)) : -1;
      this.queue.splice(ahead < 0 ? this.queue.length : ahead, 0, request);
      if (this.queue.length === 1) this.sendNext();
    });
    return answerOf(answer);
  }

  /** Unless `whole`, it starts on what a move needs, and other calls wait for `complete`. */
  start(whole = true): void {
    this.stop(STARTING);
    if (typeof WebAssembly !== "object") {
      this.stop({ phase: "failed", cause: "no_wasm" });
      return;
    }
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    const lock = ownName(BASE, `worker-${randomHex(8)}`);
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.onMessage(worker, data, lock);
    worker.onerror = (event) => {
      event.preventDefault();
      this.onDeath(worker, event.message ? "crash" : "download", event.message ?? "");
    };
    worker.postMessage({
      base: BASE,
      lock,
      served: Boolean(serviceWorkers()?.controller),
      touchPoints: navigator.maxTouchPoints,
      afresh: this.everDied,
      whole,
    } satisfies Start);
    this.expectMessageWithin(SILENT_SECONDS.download);
    if (!this.queue.length) void this.ask("play.ping", {});
  }

  /** Resolves once the wheel's later half has come or failed. A call that needs it tries again. */
  async complete(): Promise<void> {
    this.wantsHalf = true;
    if (!this.lacksHalf) return;
    this.completing ??= new Promise((resolve) => {
      this.onCompleted = resolve;
      this.worker?.postMessage(null);
    });
    await this.completing;
  }

  private endCompleting(askAgain: boolean): void {
    const wasIdle = !this.queue.length;
    for (const request of this.postponed.splice(0)) {
      if (askAgain) this.queue.push(request);
      else request.reject(new Failure("not_fetched"));
    }
    if (askAgain) this.lacksHalf = false;
    if (wasIdle) this.sendNext();
    this.completing = undefined;
    this.onCompleted();
  }

  private onMessage(worker: Worker, message: FromWorker, lock: string): void {
    if (worker !== this.worker) return;
    if (message.type === "later half") {
      this.endCompleting(message.arrived);
      return;
    }
    this.watchdog.stop();
    if (message.type === "progress") {
      const { loaded, total, downloading } = message;
      this.status.value = { phase: "loading", loaded, total, downloading };
      this.expectMessageWithin(loaded < total ? SILENT_SECONDS.download : SILENT_SECONDS.start);
    } else if (message.type === "ready") {
      this.running = true;
      this.lacksHalf = message.lacksHalf;
      navigator.locks?.request(lock, () => this.onDeath(worker, "crash", "")).catch(() => {});
      this.sendNext();
    } else if (message.type === "failed") {
      this.onDeath(worker, message.cause, message.detail);
    } else if (message.type === "postponed") {
      this.postponed.push(...this.queue.splice(0, 1));
      if (this.wantsHalf || this.postponed.some(isPlay)) void this.complete();
      this.sendNext();
    } else {
      this.restarts = 0;
      if (this.status.peek().phase !== "ready") this.status.value = { phase: "ready" };
      const answered = this.queue.shift();
      this.sendNext();
      answered?.resolve(message.text);
      if (answered?.call === "play.move") this.onMove();
    }
  }

  private sendNext(): void {
    const next = this.queue[0];
    if (!this.running || !next) return;
    this.worker?.postMessage(next.text);
    if (AT_THE_TABLE.includes(next.call)) this.expectMessageWithin(SILENT_SECONDS.move);
  }

  private expectMessageWithin(seconds: number): void {
    const { worker } = this;
    const giveUp = (): void => this.onDeath(worker, this.running ? "crash" : "stalled", "");
    this.watchdog.start(seconds, giveUp);
  }

  private onDeath(worker: Worker | undefined, cause: Death, detail: string): void {
    if (worker !== this.worker) return;
    this.everDied = true;
    if (this.running && this.restarts++ < RESTARTS_IN_A_ROW) {
      this.start();
      return;
    }
    // A request that kills every worker must not block those behind it for ever.
    if (this.running) this.queue.shift()?.reject(new Failure("internal", detail));
    this.restarts = 0;
    console.warn(detail);
    this.stop({ phase: "failed", cause });
  }

  private stop(status: EngineStatus): void {
    this.watchdog.stop();
    this.worker?.terminate();
    this.worker = undefined;
    this.running = false;
    this.endCompleting(true);
    this.status.value = status;
  }
}
