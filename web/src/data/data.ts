import type { Signal } from "@preact/signals";
import type { Engine } from "../engine/engine";
import type { LocalValues } from "./local-values";
import type { Database } from "./store/database";
import { concerns, type Topic } from "./store/notices";

interface Migration {
  /** Moves version 1's rows, if there are any. Its code is not part of the first screen. */
  run(data: Data): Promise<void>;
  outcome?: Promise<void>;
  isOver?: boolean;
  /** From 0 to 1 while it runs. */
  done: Signal<number | undefined>;
}

/** What every operation and query of this folder takes first. */
export interface Data {
  engine: Engine;
  db: Database;
  local: LocalValues;
  clock(): { now: number; today: string };
  migration: Migration;
  /** The derived rows that this tab is working on, by key. */
  deriving: Map<string, Promise<unknown>>;
  /** Asks the browser not to evict the database. */
  askToPersist(): void;
}

export type Query<Value> = (data: Data) => Promise<Value>;
export type Outcome<Value> = { value: Value } | { error: Error };

/**
 * Runs a query now, and again whenever a row that it read changes, in this tab or another.
 * Returns the function that stops this.
 */
export function watch<Value>(
  data: Data,
  query: Query<Value>,
  report: (outcome: Outcome<Value>) => void,
): () => void {
  const read = new Set<Topic>();
  const reporting = { ...data, db: data.db.reportingReads((topic) => read.add(topic)) };
  let [running, outdated, stopped] = [false, false, false];
  const run = async (): Promise<void> => {
    [running, outdated] = [true, false];
    const outcome = await query(reporting).then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
    running = false;
    if (stopped) return;
    report(outcome);
    if (outdated) void run();
  };
  const unsubscribe = data.db.notices.subscribe((notice) => {
    if (!concerns(notice, read)) return;
    outdated = true;
    if (!running) void run();
  });
  void run();
  return () => {
    stopped = true;
    unsubscribe();
  };
}
