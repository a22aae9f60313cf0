// A derived row holds a stamp of what it was made from, so any of them can be deleted at any time.

import type { Data } from "../data";

export interface Cached<Value> {
  stamp: string;
  value: Value;
}

interface Recipe<Value> {
  stamp: string;
  /** Is given the outdated value, to reuse what still holds. */
  make(earlier: Value | undefined): Promise<Value>;
  /** False for a value that is up to date, and lacks something that the caller needs. */
  suffices?(value: Value): boolean;
  /** Whether the queries that read this row should run again. */
  tell?: boolean;
}

export async function cached<Value>(data: Data, key: string, recipe: Recipe<Value>) {
  const { stamp, make, suffices = () => true, tell = false } = recipe;
  const read = () => data.db.get<Cached<Value>>("derived", key);
  const serves = (row?: Cached<Value>) => row?.stamp === stamp && suffices(row.value);
  const row = await read();
  if (row && serves(row)) return row.value;
  return inTurn(data, key, async () => {
    const earlier = await read();
    if (earlier && serves(earlier)) return earlier.value;
    const value = await make(earlier?.value);
    const made: Cached<Value> = { stamp, value };
    await data.db.cache(async (transaction) => transaction.put("derived", key, made), tell);
    return value;
  });
}

/** One task at a time for each key, so that two queries do not do the same work. */
export function inTurn<Value>({ deriving }: Data, key: string, task: () => Promise<Value>) {
  const done = (deriving.get(key) ?? Promise.resolve()).then(task);
  deriving.set(
    key,
    done.then(
      () => {},
      () => {},
    ),
  );
  return done;
}
