// The database's object stores. docs/formats.md says what each holds.
//
// The rows of `notes` are:
// - `stamps`: a random text for each kind and block, which changes with its facts;
// - `lastBackup` and `migrated`;
// - `claimTakenBack`: the time that later links give as their postscript's item 5;
// - `foundingsTakenBack`: those groups' names and ids;
// - `chosen`: the groups lately on show, each with the receipt that brought it.

import type { OpenDBCallbacks } from "idb";

export const VERSION = 2;
export const STORES = ["facts", "playing", "receipts", "notes", "derived"] as const;
const VERSION_1 = ["games", "results", "summaries", "unfinished"] as const;
/** Version 1's stores, whose rows `transfer/migration.ts` moves. A new profile has none. */
export const OLD_STORES = VERSION_1.map((name) => `old-${name}` as const);

export type Store = (typeof STORES)[number];
export type OldStore = (typeof OLD_STORES)[number];

export const upgrade: OpenDBCallbacks<unknown>["upgrade"] = (db, from, _to, transaction) => {
  // Renaming takes no time and no room, and leaves a tab of an older release nothing to write to.
  if (from === 1) for (const name of VERSION_1) transaction.objectStore(name).name = `old-${name}`;
  for (const name of STORES) db.createObjectStore(name);
};
