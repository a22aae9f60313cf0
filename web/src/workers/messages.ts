// What the page and the engine's worker say to each other.

export interface Start {
  base: string;
  /** The worker holds this lock for life, so the page learns at once of its death. */
  lock: string;
  touchPoints: number;
  /** Whether the service worker answers this page's requests. */
  served: boolean;
}

export type FromWorker =
  | { type: "progress"; loaded: number; total: number; downloading: boolean }
  | { type: "ready" }
  | { type: "failed"; cause: "download" | "crash"; detail: string }
  | { type: "answer"; text: string };
