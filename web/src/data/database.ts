// Reads that can fail, and writes that happen whole or not at all.

import { signal } from "@preact/signals";
import { Failure } from "../engine/failure";
import { Connection, NoDatabase } from "./connection";
import { HeldWrites } from "./held";
import { type Notices, noticeOf, type Topic } from "./notices";
import { type Change, keyOf, type List, type Rows, type Store, type Write } from "./rows";
import { LISTS, type Range, type Transaction } from "./transaction";

/** A read of this many rows is short enough for a move to wait behind. */
const PAGE = 1000;
/** From this many keys on, reading a whole store is quicker than asking for each. */
const MANY_KEYS = 3000;

type Work<Value> = (transaction: Transaction) => Promise<Value>;

export class Database {
  /** Whether something is held in memory only, or the browser has no database for us. */
  readonly unsaved = signal(false);
  private readonly connection: Connection;
  private readonly held = new HeldWrites();
  private readonly writing = { last: Promise.resolve() as Promise<unknown> };
  private onRead: ((topic: Topic) => void) | undefined;

  constructor(
    name: string,
    readonly notices: Notices,
  ) {
    this.connection = new Connection(name);
    notices.subscribe(({ erased }) => erased && this.dropHeld());
  }

  /** Safari lets a frozen page's transaction block every other page, so it must hold none. */
  beforeFreezing(): void {
    this.connection.letGo();
  }

  /** The same database, reporting what is read through it. */
  reportingReads(onRead: (topic: Topic) => void): Database {
    return Object.assign(Object.create(this), { onRead });
  }

  async get<S extends Store>(store: S, key = ""): Promise<Rows[S] | undefined> {
    this.onRead?.(`${store}/${key}`);
    const held = this.held.changesTo(store);
    return held.has(key) ? held.get(key) : this.read(store, (t) => t.get(store, key), undefined);
  }

  async getMany<L extends List>(list: L, keys: string[]): Promise<Map<string, Rows[L]>> {
    this.onRead?.(list);
    const wanted = new Set(keys);
    const isWanted = (row: Rows[L] | undefined): row is Rows[L] => !!row && wanted.has(keyOf(row));
    const each: Work<(Rows[L] | undefined)[]> = (t) => Promise.all(keys.map((k) => t.get(list, k)));
    const stored = await (keys.length < MANY_KEYS ? this.read(list, each, []) : this.all(list));
    const rows = this.held.over(list, stored.filter(isWanted), isWanted);
    return new Map(rows.map((row) => [keyOf(row), row]));
  }

  async inRange<L extends List>(list: L, range: Range<L>): Promise<Rows[L][]> {
    this.onRead?.(list);
    const { index, from, to = from } = range;
    return this.held.over(list, await this.read(list, (t) => t.inRange(list, range), []), (row) => {
      const value = row[index as keyof Rows[L]] as string | number | null;
      return value !== null && from <= value && value <= to;
    });
  }

  /** Every row, or only what `pick` takes of each, which saves memory. */
  async all<L extends List, Picked = Rows[L]>(
    list: L,
    pick = (row: Rows[L]) => row as Picked,
  ): Promise<Picked[]> {
    this.onRead?.(list);
    const held = this.held.changesTo(list);
    const picked = this.held.over(list, [], () => true).map(pick);
    let after: string | undefined;
    do {
      const nextPage: Work<Rows[L][]> = async (transaction) => {
        const page = await transaction.page(list, after, PAGE);
        const rows = await transaction.visible(page);
        const last = page[PAGE - 1];
        next = last && keyOf(last);
        return rows;
      };
      let next: string | undefined;
      for (const row of await this.read(list, nextPage, [])) {
        if (!held.has(keyOf(row))) picked.push(pick(row));
      }
      after = next;
    } while (after !== undefined);
    return picked;
  }

  datesDown(from: string, skipTo: (date: string) => string): Promise<string[]> {
    this.onRead?.("results");
    return this.read("results", (transaction) => transaction.datesDown(from, skipTo), []);
  }

  /** What is saved, without what is held in memory. With no database at all, this fails too. */
  async readSaved<Value>(stores: Store[], work: Work<Value>): Promise<Value> {
    try {
      return await this.connection.transact("readonly", stores, work);
    } catch (error) {
      throw new Failure("not_read", (error as Error).message);
    }
  }

  /** With no database at all nothing can have been stored, so `nothing` is the true answer. */
  private async read<Value>(store: Store, work: Work<Value>, nothing: Value): Promise<Value> {
    try {
      return await this.connection.transact("readonly", [store], work);
    } catch (error) {
      if (!(error instanceof NoDatabase)) throw new Failure("not_read", (error as Error).message);
      this.unsaved.value = true;
      return nothing;
    }
  }

  /** False if a guard did not hold. Throws if the write was not committed. */
  write(write: Write): Promise<boolean> {
    return this.inTurn(() => this.commitAfterHeld(write));
  }

  /** For play, which must go on: what the database refuses is held in memory, under a notice. */
  writeOrHold(write: Write): Promise<boolean> {
    return this.inTurn(async () => {
      try {
        return await this.commitAfterHeld(write);
      } catch {
        for (const { store, key, holds } of write.guards) {
          if (!(await this.get(store, key).then(holds, () => true))) return false;
        }
        this.held.add(write);
        this.unsaved.value = true;
        this.notices.tellThisTab(noticeOf(write.changes));
        return true;
      }
    });
  }

  /** For rows that nobody can see, so no notice is sent. */
  writeHidden<Value>(stores: Store[], work: Work<Value>): Promise<Value> {
    return this.inTurn(() => this.commit(stores, work));
  }

  /** For a note that only saves work, so no query needs to hear of it. */
  writeCache(change: Change): Promise<void> {
    return this.writeHidden([change.store], async (transaction) => transaction.apply(change));
  }

  /** Adds fields to those of these results that are still stored, whatever else has changed. */
  amendResults(fields: Map<string, Partial<Rows["results"]>>): Promise<void> {
    return this.inTurn(async () => {
      const made = await this.commit(["results"], async (transaction) => {
        const rows = await Promise.all(
          [...fields.keys()].map((key) => transaction.get("results", key)),
        );
        const changes = rows.flatMap((row): Change[] =>
          row
            ? [{ store: "results", key: row.code, row: { ...row, ...fields.get(row.code) } }]
            : [],
        );
        return transaction.write({ guards: [], changes });
      });
      if (made?.length) this.notices.tellAllTabs(noticeOf(made));
    });
  }

  erase(): Promise<void> {
    return this.inTurn(async () => {
      await this.connection
        .transact("readwrite", LISTS, (transaction) => transaction.clear())
        .catch((error) => {
          if (!(error instanceof NoDatabase)) throw new Failure("not_saved", error?.message);
        });
      this.notices.tellAllTabs({ topics: null, erased: true });
    });
  }

  private async commitAfterHeld(write: Write): Promise<boolean> {
    for (const held of this.held.writes) {
      const made = await this.commitWrite(held);
      this.held.writes = this.held.writes.filter((other) => other !== held);
      // Another tab came first, so this one has been showing rows that will never be stored.
      if (!made) this.notices.tellThisTab(noticeOf(held.changes));
    }
    const made = await this.commitWrite(write);
    this.unsaved.value = false;
    return made;
  }

  private async commitWrite(write: Write): Promise<boolean> {
    const stores = [...write.guards, ...write.changes].map(({ store }) => store);
    const made = await this.commit(stores, (transaction) => transaction.write(write));
    if (made?.length) this.notices.tellAllTabs(noticeOf(made));
    return made !== null;
  }

  private async commit<Value>(stores: Store[], work: Work<Value>): Promise<Value> {
    try {
      return await this.connection.transact("readwrite", stores, work);
    } catch (error) {
      throw new Failure("not_saved", (error as Error | null)?.message);
    }
  }

  /** One write at a time, so that held writes keep their order. */
  private inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    const done = this.writing.last.then(task);
    this.writing.last = done.catch(() => {});
    return done;
  }

  private dropHeld(): void {
    this.held.writes = [];
    this.unsaved.value = false;
  }
}
