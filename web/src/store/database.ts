// IndexedDB. What it refuses stays in memory, so play goes on, and is offered again with each write.

import { type IDBPDatabase, openDB } from "idb";
import { noteWrite } from "../browser/local";
import { ownName } from "../browser/scope";
import type { Filed, Mode, Seat, Summary } from "../engine/types";

/** A game that is in progress, or over but without its summary yet. */
export interface Unfinished {
  id: string;
  game: string;
  mode: Mode;
  date: string | null;
  seats: Seat[];
  scores: number[];
  realDice: boolean;
  over: boolean;
  touched: number;
}

interface Rows {
  games: { id: string; record: string };
  unfinished: Unfinished;
  summaries: Summary;
  results: Filed;
}
type Store = keyof Rows;

/** A row to put, or without one, a key to delete. */
export type Change = { [S in Store]: { store: S; key: string; row?: Rows[S] } }[Store];

/** For each game's id, the record that a write expects to replace, or null for none. */
export type Expected = Record<string, string | null>;

const INDEXES: Record<Store, string[]> = {
  games: [],
  unfinished: [],
  summaries: ["game", "date", "started"],
  results: ["date", "player", "seed"],
};
const STORES = Object.keys(INDEXES) as Store[];

let connection: Promise<IDBPDatabase> | undefined;
const unsaved = new Map<string, Change>();
let unsavedExpected: Expected = {};

async function database(): Promise<IDBPDatabase> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB(ownName("data"), 1, {
    upgrade(db) {
      for (const name of STORES) {
        const store = db.createObjectStore(name, { keyPath: name === "results" ? "code" : "id" });
        for (const index of INDEXES[name]) store.createIndex(index, index);
      }
    },
    blocking(_old, _new, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

async function attempt<Value>(query: (db: IDBPDatabase) => Promise<Value>, otherwise: Value) {
  try {
    return await query(await database());
  } catch {
    noteWrite("database", false);
    return otherwise;
  }
}

export async function read<S extends Store>(store: S, key: string): Promise<Rows[S] | undefined> {
  const change = unsaved.get(`${store}/${key}`);
  return change ? (change.row as Rows[S]) : attempt((db) => db.get(store, key), undefined);
}

/** All rows of a store, or those whose indexed field lies between two values. */
export async function readAll<S extends Store>(
  store: S,
  index?: keyof Rows[S] & string,
  from?: string | number,
  to = from,
): Promise<Rows[S][]> {
  const range = index && IDBKeyRange.bound(from, to);
  const stored: Rows[S][] = await attempt(
    (db) => (index ? db.getAllFromIndex(store, index, range) : db.getAll(store)),
    [],
  );
  if (!unsaved.size) return stored;
  const keyOf = (row: Rows[Store]): string => ("code" in row ? row.code : row.id);
  const inRange = (row: Rows[S]): boolean =>
    !index || !range || (row[index] !== null && range.includes(row[index]));
  const fresh = [...unsaved.values()].flatMap((change) =>
    change.store === store && change.row ? [change.row as Rows[S]] : [],
  );
  return [
    ...stored.filter((row) => !unsaved.has(`${store}/${keyOf(row)}`)),
    ...fresh.filter(inRange),
  ];
}

/** False, and nothing is written, if another tab has changed one of the expected games. */
export async function write(changes: Change[], expected: Expected = {}): Promise<boolean> {
  const ids = Object.keys(expected);
  const allExpected = { ...expected, ...unsavedExpected };
  try {
    const transaction = (await database()).transaction(STORES, "readwrite");
    transaction.done.catch(() => undefined);
    const games = transaction.objectStore("games");
    const stale = new Set<string>();
    const check = async ([id, record]: [string, string | null]): Promise<void> => {
      const stored = await games.get(id);
      if (stored && stored.record !== record) stale.add(id);
    };
    await Promise.all(Object.entries(allExpected).map(check));
    const accepted = !ids.some((id) => stale.has(id));
    const due = [...unsaved.values(), ...(accepted ? changes : [])];
    try {
      for (const { store, key, row } of due.filter((change) => !stale.has(change.key))) {
        const target = transaction.objectStore(store);
        (row ? target.put(row) : target.delete(key)).catch(() => undefined);
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await transaction.done;
    forgetUnsaved();
    return accepted;
  } catch {
    for (const change of changes) unsaved.set(`${change.store}/${change.key}`, change);
    unsavedExpected = allExpected;
    noteWrite("database", false);
    return true;
  }
}

export async function eraseAll(): Promise<void> {
  forgetUnsaved();
  await attempt((db) => Promise.all(STORES.map((store) => db.clear(store))), []);
}

function forgetUnsaved(): void {
  unsaved.clear();
  unsavedExpected = {};
  noteWrite("database", true);
}
