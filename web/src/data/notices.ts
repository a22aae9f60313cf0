// Tells this tab and the others what has changed in the database.

import type { Change } from "./rows";

/** A whole store, as `games`, or one row of it, as `games/ID`. */
export type Topic = string;

export interface Notice {
  /** Null if anything may have changed. */
  topics: Topic[] | null;
  erased?: boolean;
}

export interface OtherTabs {
  post(notice: Notice): void;
  listen(listener: (notice: Notice) => void): void;
}

const MOST_ROWS_NAMED = 20;

export function noticeOf(changes: Change[]): Notice {
  // Completing or undoing an import shows or hides rows everywhere.
  if (changes.some(({ store }) => store === "marks")) return { topics: null };
  const few = changes.length <= MOST_ROWS_NAMED;
  return { topics: [...new Set(changes.map((c) => (few ? `${c.store}/${c.key}` : c.store)))] };
}

export function concerns({ topics }: Notice, read: Iterable<Topic>): boolean {
  const within = (part: Topic, whole: Topic): boolean => `${part}/`.startsWith(`${whole}/`);
  return !topics || [...read].some((r) => topics.some((t) => within(r, t) || within(t, r)));
}

export class Notices {
  private readonly listeners = new Set<(notice: Notice) => void>();

  constructor(private readonly otherTabs: OtherTabs) {
    otherTabs.listen((notice) => this.tellThisTab(notice));
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: (notice: Notice) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  tellAllTabs(notice: Notice): void {
    this.otherTabs.post(notice);
    this.tellThisTab(notice);
  }

  tellThisTab(notice: Notice): void {
    for (const listener of [...this.listeners]) listener(notice);
  }
}
