// One IndexedDB transaction, in terms of `Rows`.
//
// The database stays at the first release's version, because an upgrade would close a tab of that
// release for good, and it would lose its moves. So notes have no object store of their own. They
// lie in `unfinished`, where that release ignores a row that is `over` and has no game.

import type { IDBPDatabase, IDBPTransaction } from "idb";
import { randomHex } from "../browser/entropy";
import { blockOf } from "./blocks";
import {
  type Change,
  type Importable,
  type List,
  noteChange,
  type Rows,
  type Store,
  type Write,
} from "./rows";

const INDEXES = {
  games: [],
  unfinished: [],
  summaries: ["game", "date", "started"],
  results: ["date", "player", "seed"],
} as const;
export const LISTS = Object.keys(INDEXES) as List[];

/** A game's id never starts with `#`, which sorts before all that it can start with. */
const NOTE_PREFIX = "#";
const AFTER_NOTES = "$";

export interface Range<L extends List = List> {
  index: (typeof INDEXES)[L][number];
  from: string | number;
  to?: string | number;
}

export function createStores(db: IDBPDatabase): void {
  for (const list of LISTS) {
    const store = db.createObjectStore(list, { keyPath: list === "results" ? "code" : "id" });
    for (const index of INDEXES[list]) store.createIndex(index, index);
  }
}

const isList = (store: Store): store is List => store in INDEXES;
const placeOf = (store: Store, key: string): [List, string] =>
  isList(store) ? [store, key] : ["unfinished", NOTE_PREFIX + store];
const ignore = (): void => {};

export class Transaction {
  private readonly inner: IDBPTransaction<unknown, List[], "readwrite">;
  private imports: Promise<string[]> | undefined;

  constructor(db: IDBPDatabase, mode: IDBTransactionMode, stores: Store[]) {
    const scope = new Set<List>(["unfinished", ...stores.filter(isList)]);
    this.inner = db.transaction([...scope], mode as "readwrite");
    // A failure is reported by the request that met it, or by `run`.
    this.inner.done.catch(ignore);
  }

  /** Resolves only once the transaction has committed. */
  async run<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value> {
    try {
      const value = await work(this);
      await this.inner.done;
      return value;
    } catch (error) {
      this.abort();
      throw error;
    }
  }

  abort(): void {
    try {
      this.inner.abort();
    } catch {
      // It has already ended.
    }
  }

  async get<S extends Store>(store: S, key = ""): Promise<Rows[S] | undefined> {
    const row = await this.getEvenIfHidden(store, key);
    return (await this.isHidden(row)) ? undefined : row;
  }

  async getEvenIfHidden<S extends Store>(store: S, key: string): Promise<Rows[S] | undefined> {
    const [list, storedKey] = placeOf(store, key);
    const row = await this.inner.objectStore(list).get(storedKey);
    return isList(store) ? row : row?.note;
  }

  async inRange<L extends List>(list: L, { index, from, to }: Range<L>): Promise<Rows[L][]> {
    const range = IDBKeyRange.bound(from, to ?? from);
    return this.visible(await this.inner.objectStore(list).index(index).getAll(range));
  }

  /** The next rows by key, hidden ones included. */
  page<L extends List>(list: L, after: string | undefined, size: number): Promise<Rows[L][]> {
    const first = list === "unfinished" ? IDBKeyRange.lowerBound(AFTER_NOTES) : undefined;
    const range = after === undefined ? first : IDBKeyRange.lowerBound(after, true);
    return this.inner.objectStore(list).getAll(range, size);
  }

  /** Hidden rows' keys included. */
  async keys(list: "games" | "summaries"): Promise<string[]> {
    return (await this.inner.objectStore(list).getAllKeys()) as string[];
  }

  count(list: "games" | "summaries"): Promise<number> {
    return this.inner.objectStore(list).count();
  }

  async visible<Row extends Importable>(rows: Row[]): Promise<Row[]> {
    if (!rows.some((row) => row.imported)) return rows;
    const imports = await this.completedImports();
    return rows.filter((row) => !row.imported || imports.includes(row.imported));
  }

  async isHidden(row: object | undefined): Promise<boolean> {
    return row !== undefined && !(await this.visible([row as Importable])).length;
  }

  private completedImports(): Promise<string[]> {
    this.imports ??= this.getEvenIfHidden("marks", "").then((marks) => marks?.imports ?? []);
    return this.imports;
  }

  /** The changes that had an effect, or null if a guard did not hold and nothing was written. */
  async write({ guards, changes }: Write): Promise<Change[] | null> {
    const found = await Promise.all(guards.map((g) => this.getEvenIfHidden(g.store, g.key)));
    let overwritesHidden = false;
    for (const [place, { store, holds }] of guards.entries()) {
      const hidden = await this.isHidden(found[place]);
      if (!holds(hidden ? undefined : found[place])) return null;
      overwritesHidden ||= hidden && store === "games";
    }
    const hasEffect = async ({ store, key, row }: Change): Promise<boolean> =>
      row !== undefined || (await this.getEvenIfHidden(store, key)) !== undefined;
    const effects = await Promise.all(changes.map(hasEffect));
    const made = changes.filter((_, place) => effects[place]);
    for (const change of made) this.apply(change);
    const staging = overwritesHidden && (await this.get("staging"));
    if (staging)
      this.apply(noteChange("staging", { ...staging, disturbed: staging.disturbed + 1 }));
    if (made.some(({ store }) => store === "summaries" || store === "marks")) {
      const imports = (await this.get("marks"))?.imports ?? [];
      this.apply(noteChange("marks", { imports, summaries: randomHex(8) }));
    }
    await this.noteTouched(made);
    return made;
  }

  /** A deletion has no date, and comes only with a new era, which outdates every block. */
  private async noteTouched(made: Change[]): Promise<void> {
    const dated = made.filter(
      (change) => change.store === "results" || change.store === "summaries",
    );
    const dates = new Set(dated.flatMap(({ row }) => row?.date ?? []));
    if (!dates.size) return;
    const latest = randomHex(4);
    const blocks = (await this.get("touched"))?.blocks ?? {};
    for (const date of dates) blocks[blockOf(date)] = latest;
    this.apply(noteChange("touched", { latest, blocks }));
  }

  /** Dates that have results, falling. After each, the search goes on before `skipTo`'s date. */
  async datesDown(from: string, skipTo: (date: string) => string): Promise<string[]> {
    const index = this.inner.objectStore("results").index("date");
    const dates: string[] = [];
    for (let range = IDBKeyRange.upperBound(from); ; ) {
      const date = (await index.openKeyCursor(range, "prev"))?.key as string | undefined;
      if (date === undefined) return dates;
      dates.push(date);
      range = IDBKeyRange.upperBound(skipTo(date), true);
    }
  }

  apply({ store, key, row }: Change): void {
    const [list, id] = placeOf(store, key);
    const target = this.inner.objectStore(list);
    if (store === "marks") this.imports = undefined;
    if (!row) target.delete(id).catch(ignore);
    else target.put(isList(store) ? row : { id, over: true, note: row }).catch(ignore);
  }

  async clear(): Promise<void> {
    await Promise.all(LISTS.map((list) => this.inner.objectStore(list).clear()));
  }
}
