// Reads that can fail, and writes that happen whole or not at all.

import { signal } from "@preact/signals";
import { Failure } from "../../engine/failure";
import { Connection, NoDatabase, type Raw } from "./connection";
import type { Notices, Topic } from "./notices";
import { OLD_STORES, type OldStore, STORES, type Store } from "./schema";
import { type Rows, rowsIn, Transaction } from "./transaction";

/** It may be run again later, so it must await nothing but its transaction. */
export type Work<Value> = (transaction: Transaction) => Promise<Value>;

const RETRY_MS = 2000;
/** Trying again takes at most about one part in so many of the time. */
const RETRY_SHARE = 20;

function failure(cause: "not_read" | "not_saved", error: unknown): Failure {
  const { name, message } = (error ?? {}) as Partial<Error>;
  return new Failure(name === "VersionError" ? "newer" : cause, message);
}

export class Database implements Rows {
  /** Whether something is held in memory only, or the browser has no database for us. */
  readonly unsaved = signal(false);
  readonly connection: Connection;
  /** The writes that storage has refused, in order, and the rows as they would leave them. */
  private readonly held: { works: Work<unknown>[]; rows: Transaction; retrying: boolean };
  private readonly writing = { last: Promise.resolve() as Promise<unknown> };
  private onRead: ((topic: Topic) => void) | undefined;

  constructor(
    name: string,
    readonly notices: Notices,
    private readonly later: (task: () => void, ms: number) => unknown,
    /** Deletes what the site can do without. False if there was nothing. */
    private readonly makeRoom = async () => false,
  ) {
    this.connection = new Connection(name);
    const rows = new Transaction({
      get: (store, key) => this.read(store, (raw) => rowsIn(raw).get(store, key)),
      list: async <Row>(store: Store, prefix?: string) =>
        (await this.read(store, (raw) => rowsIn(raw).list<Row>(store, prefix))) ?? new Map(),
    });
    this.held = { works: [], rows, retrying: false };
    notices.subscribe(({ erased }) => erased && this.dropHeld());
  }

  /** The same database, reporting what is read through it. */
  reportingReads(onRead: (topic: Topic) => void): Database {
    return Object.assign(Object.create(this), { onRead });
  }

  get<Row>(store: Store, key: string): Promise<Row | undefined> {
    this.onRead?.(`${store}/${key}`);
    return this.held.rows.get(store, key);
  }

  list<Row>(store: Store, prefix = ""): Promise<Map<string, Row>> {
    this.onRead?.(`${store}/${prefix}`);
    return this.held.rows.list(store, prefix);
  }

  /** Reads what is saved. With no such store, or no database at all, nothing can have been. */
  async read<Value>(store: Store | OldStore, work: (raw: Raw) => Promise<Value>) {
    try {
      return await this.connection.transact("readonly", [store], work);
    } catch (error) {
      if (!(error instanceof NoDatabase)) throw failure("not_read", error);
      this.unsaved.value = true;
    }
  }

  /** Throws if it was not committed. */
  write<Value>(work: Work<Value>): Promise<Value> {
    return this.inTurn(() => this.commit(work, true));
  }

  /** What storage refuses is held in memory under a notice, and is saved once there is room. */
  writeOrHold<Value>(work: Work<Value>): Promise<Value> {
    return this.inTurn(async () => {
      try {
        return await this.commit(work, true);
      } catch {
        const [value, changed] = await this.hold(work, true);
        if (changed) this.held.works.push(work);
        if (changed) this.unsaved.value = true;
        this.retry(RETRY_MS);
        return value;
      }
    });
  }

  /** For derived rows, whose loss only costs time. `tell`: queries should run again. */
  async cache(work: Work<void>, tell: boolean): Promise<void> {
    await this.inTurn(async () => {
      if (this.held.works.length) await this.hold(work, tell);
      else await this.commit(work, tell).catch(() => this.hold(work, tell));
    });
  }

  /** Empties these stores in one transaction. */
  async clear(stores: readonly (Store | OldStore)[]): Promise<void> {
    const clear = (raw: Raw) =>
      Promise.all([...raw.objectStoreNames].map((store) => raw.objectStore(store).clear()));
    await this.connection.transact("readwrite", stores, clear).catch((error) => {
      if (!(error instanceof NoDatabase)) throw failure("not_saved", error);
    });
  }

  erase(): Promise<void> {
    return this.inTurn(async () => {
      await this.clear([...STORES, ...OLD_STORES]);
      this.notices.tellAllTabs({ topics: null, erased: true });
    });
  }

  private async commit<Value>(work: Work<Value>, tell: boolean): Promise<Value> {
    const { works } = this.held;
    let topics: Topic[] = [];
    const all = async (raw: Raw): Promise<Value> => {
      const transaction = new Transaction(rowsIn(raw));
      for (const earlier of works) await earlier(transaction);
      const value = await work(transaction);
      await transaction.writeTo(raw);
      topics = [...transaction.changes.keys()];
      return value;
    };
    const attempt = (): Promise<Value | undefined> =>
      this.connection.transact("readwrite", STORES, all).catch(async (error) => {
        // Browsers report a lack of room under several names.
        if (error instanceof DOMException && (await this.makeRoom())) return attempt();
        throw failure("not_saved", error);
      });
    const value = await attempt();
    if (topics.length || works.length) this.dropHeld();
    // Another tab may have come first, and then a held write has changed nothing.
    if (works.length) this.notices.tellAllTabs({ topics: null });
    else if (tell && topics.length) this.notices.tellAllTabs({ topics });
    return value as Value;
  }

  private async hold<Value>(work: Work<Value>, tell: boolean): Promise<[Value, boolean]> {
    const transaction = new Transaction(this.held.rows);
    const value = await work(transaction);
    const { changes } = transaction;
    for (const { store, key, row } of changes.values()) this.held.rows.put(store, key, row);
    if (tell && changes.size) this.notices.tellThisTab({ topics: [...changes.keys()] });
    return [value, changes.size > 0];
  }

  /** No event tells that there is room again. */
  private retry(ms: number): void {
    if (this.held.retrying || !this.held.works.length) return;
    this.held.retrying = true;
    this.later(async () => {
      const began = performance.now();
      await this.write(async () => {}).catch(() => {});
      this.held.retrying = false;
      this.retry(Math.max(RETRY_MS, RETRY_SHARE * (performance.now() - began)));
    }, ms);
  }

  /** One write at a time, so that held writes keep their order. */
  private inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    const done = this.writing.last.then(task);
    this.writing.last = done.catch(() => {});
    return done;
  }

  private dropHeld(): void {
    this.held.works = [];
    this.held.rows.changes.clear();
    this.unsaved.value = false;
  }
}
