// Talks to the engine's worker, and replaces it when it dies. A call carries all that it needs,
// so it can simply be asked again.

import { signal } from "@preact/signals";
import { randomHex } from "../browser/entropy";
import { BASE, ownName } from "../browser/scope";
import type { FromWorker, Start } from "../workers/messages";
import type { Calls } from "./calls";

export type EngineState =
  | { phase: "loading"; loaded: number; total: number; downloading: boolean }
  | { phase: "ready" }
  | { phase: "failed"; cause: "no_wasm" | "download" | "stalled" | "crash"; detail: string };

export class EngineError extends Error {
  constructor(
    override readonly cause: string,
    message: string,
    readonly line: number | null = null,
  ) {
    super(message);
  }
}

interface Request {
  call: keyof Calls;
  text: string;
  settle(answer: string): void;
}

/** How long the worker may be silent. Every byte of a download counts as a word. */
const SILENCE_MS = { download: 20_000, start: 90_000, move: 10_000 };
const RESTARTS_IN_A_ROW = 2;
const STARTING: EngineState = { phase: "loading", loaded: 0, total: 0, downloading: false };

export const engine = signal<EngineState>(STARTING);
const queue: Request[] = [];
let worker: Worker | undefined;
let running = false;
let watchdog: number | undefined;
let restarts = 0;

export function ask<Call extends keyof Calls>(
  call: Call,
  args: Calls[Call][0],
): Promise<Calls[Call][1]> {
  return new Promise((resolve, reject) => {
    const settle = (answer: string): void => {
      const { value, error } = JSON.parse(answer);
      if (error) reject(new EngineError(error.cause, error.message, error.line));
      else resolve(value);
    };
    if (queue.push({ call, text: JSON.stringify({ call, args }), settle }) === 1) sendNext();
  });
}

export function startEngine(): void {
  stop(STARTING);
  if (typeof WebAssembly !== "object") {
    stop({ phase: "failed", cause: "no_wasm", detail: "" });
    return;
  }
  const started = new Worker(new URL("../workers/engine.ts", import.meta.url), { type: "module" });
  const lock = ownName(`engine-${randomHex(8)}`);
  worker = started;
  started.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data, started, lock);
  started.onerror = (event) => {
    event.preventDefault();
    lose(started, event.message ? "crash" : "download", event.message ?? "");
  };
  const served = Boolean(navigator.serviceWorker?.controller);
  started.postMessage({
    base: BASE,
    lock,
    served,
    touchPoints: navigator.maxTouchPoints,
  } satisfies Start);
  watch(SILENCE_MS.download);
  if (!queue.length) void ask("ping", {});
}

function hear(message: FromWorker, from: Worker, lock: string): void {
  if (from !== worker) return;
  clearTimeout(watchdog);
  if (message.type === "progress") {
    engine.value = { phase: "loading", ...message };
    watch(message.loaded < message.total ? SILENCE_MS.download : SILENCE_MS.start);
  } else if (message.type === "ready") {
    running = true;
    navigator.locks?.request(lock, () => lose(from, "crash", "")).catch(() => undefined);
    sendNext();
  } else if (message.type === "failed") {
    lose(from, message.cause, message.detail);
  } else {
    restarts = 0;
    if (engine.value.phase !== "ready") show({ phase: "ready" });
    const answered = queue.shift();
    sendNext();
    answered?.settle(message.text);
  }
}

function sendNext(): void {
  const next = queue[0];
  if (!running || !next) return;
  worker?.postMessage(next.text);
  // Reading a large file may honestly take minutes; a move never does.
  if (next.call === "move") watch(SILENCE_MS.move);
}

function watch(milliseconds: number): void {
  const watched = worker;
  watchdog = window.setTimeout(
    () => lose(watched, running ? "crash" : "stalled", ""),
    milliseconds,
  );
}

function lose(lost: Worker | undefined, cause: "download" | "stalled" | "crash", detail: string) {
  if (lost !== worker) return;
  if (running && restarts++ < RESTARTS_IN_A_ROW) {
    startEngine();
    return;
  }
  // A request that kills every worker must not block those behind it for ever.
  if (running)
    queue.shift()?.settle(JSON.stringify({ error: { cause: "internal", message: detail } }));
  restarts = 0;
  stop({ phase: "failed", cause, detail });
}

function stop(state: EngineState): void {
  clearTimeout(watchdog);
  worker?.terminate();
  worker = undefined;
  running = false;
  show(state);
}

function show(state: EngineState): void {
  engine.value = state;
  document.documentElement.dataset.engine = state.phase;
}
