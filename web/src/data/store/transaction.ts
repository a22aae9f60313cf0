// Changes that are collected in memory over some rows, and are then written together.

import type { Raw } from "./connection";
import type { Store } from "./schema";

export interface Rows {
  get<Row>(store: Store, key: string): Promise<Row | undefined>;
  /** The rows whose keys start so, by key. */
  list<Row>(store: Store, prefix?: string): Promise<Map<string, Row>>;
}

export const rowsIn = (raw: Raw): Rows => ({
  get: (store, key) => raw.objectStore(store).get(key),
  async list(store, prefix = "") {
    const [rows, range] = [raw.objectStore(store), IDBKeyRange.bound(prefix, `${prefix}\uffff`)];
    const [keys, values] = await Promise.all([rows.getAllKeys(range), rows.getAll(range)]);
    return new Map(keys.map((key, place) => [key as string, values[place]]));
  },
});

export class Transaction implements Rows {
  /** By `STORE/KEY`. A change without a row is a deletion. */
  readonly changes = new Map<string, { store: Store; key: string; row: unknown }>();

  constructor(private readonly below: Rows) {}

  async get<Row>(store: Store, key: string): Promise<Row | undefined> {
    const change = this.changes.get(`${store}/${key}`);
    return change ? (change.row as Row | undefined) : this.below.get(store, key);
  }

  async list<Row>(store: Store, prefix = ""): Promise<Map<string, Row>> {
    const rows = await this.below.list<Row>(store, prefix);
    for (const [path, { key, row }] of this.changes) {
      if (!path.startsWith(`${store}/${prefix}`)) continue;
      if (row === undefined) rows.delete(key);
      else rows.set(key, row as Row);
    }
    return rows;
  }

  /** With `undefined` it deletes the row. */
  put(store: Store, key: string, row: unknown): void {
    this.changes.set(`${store}/${key}`, { store, key, row });
  }

  async writeTo(raw: Raw): Promise<void> {
    // One at a time, so that copying years of rows does not freeze the page.
    for (const { store, key, row } of this.changes.values()) {
      const rows = raw.objectStore(store);
      await (row === undefined ? rows.delete(key) : rows.put(row, key));
    }
  }
}
