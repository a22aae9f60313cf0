// What the page and the engine's worker send each other.

export interface Start {
  base: string;
  /** The worker never releases this lock, so when the page gets it the worker has died. */
  lock: string;
  touchPoints: number;
  /** Whether the service worker answers this page's requests. */
  served: boolean;
  /** Set once a worker has died, since its snapshot may be to blame. */
  afresh: boolean;
  /** If not, the wheel's later half is downloaded only when the page sends `null`. */
  whole: boolean;
}

export type Fault = "download" | "memory" | "wasm_refused" | "crash";

export type FromWorker =
  | { type: "progress"; loaded: number; total: number; downloading: boolean }
  | { type: "ready"; lacksHalf: boolean }
  /** In place of an answer: the call needs the wheel's later half. */
  | { type: "postponed" }
  | { type: "later half"; arrived: boolean }
  | { type: "failed"; cause: Fault; detail: string }
  | { type: "answer"; text: string };
