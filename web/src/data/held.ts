// Writes that the database refused. They stay in memory, so that play goes on, until it takes them.

import { type Change, keyOf, type List, type Rows, type Store, type Write } from "./rows";

const topicsOf = ({ changes }: Write): string => changes.map((c) => `${c.store}/${c.key}`).join();

export class HeldWrites {
  /** In order. */
  writes: Write[] = [];

  add(write: Write): void {
    const last = this.writes.at(-1);
    // The next move of the same game replaces the last, and must find what that one expected.
    if (last && topicsOf(last) === topicsOf(write)) {
      this.writes = [...this.writes.slice(0, -1), { guards: last.guards, changes: write.changes }];
    } else this.writes = [...this.writes, write];
  }

  /** The latest change to each row of a store, by key. */
  changesTo<S extends Store>(store: S): Map<string, Rows[S] | undefined> {
    const own = this.writes.flatMap((write) => write.changes.filter((c) => c.store === store));
    return new Map(own.map(({ key, row }: Change) => [key, row as Rows[S] | undefined]));
  }

  /** Stored rows as they will be once the held writes are made. */
  over<L extends List>(list: L, stored: Rows[L][], wanted: (row: Rows[L]) => boolean): Rows[L][] {
    const changes = this.changesTo(list);
    if (!changes.size) return stored;
    const fresh = [...changes.values()].filter((row): row is Rows[L] => !!row && wanted(row));
    return [...stored.filter((row) => !changes.has(keyOf(row))), ...fresh];
  }
}
