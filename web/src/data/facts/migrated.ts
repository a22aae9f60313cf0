// The facts are whole only once version 1's rows have been moved.

import type { Data } from "../data";
import { OLD_STORES, type OldStore } from "../store/schema";

/** A row of version 1 that an import wrote counts only while `#marks` lists that import. */
export interface OldRow {
  imported?: string;
}
export interface OldGame extends OldRow {
  id: string;
  record: string;
  /** The player's own record that gave way to a day restored from a code. */
  displaced?: string;
}

export const oldRow = <Row>({ db }: Data, store: "old-games" | "old-unfinished", key: string) =>
  db.read<Row>(store, (raw) => raw.objectStore(store).get(key));

export const oldNote = async <Note>(data: Data, name: string): Promise<Note | undefined> =>
  (await oldRow<{ note: Note }>(data, "old-unfinished", `#${name}`))?.note;

export async function oldFilter(data: Data): Promise<(row: OldRow) => boolean> {
  const imports = (await oldNote<{ imports: string[] }>(data, "marks"))?.imports ?? [];
  return ({ imported }) => !imported || imports.includes(imported);
}

export async function hasOldRows({ db }: Data): Promise<boolean> {
  const firstKey = (store: OldStore) =>
    db.read(store, (raw) => raw.objectStore(store).getAllKeys(null, 1));
  return (await Promise.all(OLD_STORES.map(firstKey))).some((keys) => keys?.length);
}

export async function isUnmigrated(data: Data): Promise<boolean> {
  if (data.migration.isOver || (await data.db.get("notes", "migrated"))) return false;
  return data.local.store.get("roster") !== null || hasOldRows(data);
}

/** Begins the migration if it is due. After a failure the next call tries again. */
export function migrated(data: Data): Promise<void> {
  const { migration } = data;
  const run = async (): Promise<void> => {
    if (await isUnmigrated(data)) await migration.run(data);
    migration.isOver = true;
  };
  migration.outcome ??= run().catch((error) => {
    migration.outcome = undefined;
    throw error;
  });
  return migration.outcome;
}
