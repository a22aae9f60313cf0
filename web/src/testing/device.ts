// A phone for unit tests: its storage, which can be made to fail, and its tabs.

import "fake-indexeddb/auto";
import { signal } from "@preact/signals";
import type { Data } from "../data/data";
import { localValues } from "../data/local-values";
import { Database } from "../data/store/database";
import { type Notice, Notices } from "../data/store/notices";
import { migrate } from "../data/transfer/migration";
import type { Engine } from "../engine/engine";
import { pythonEngine } from "./python-engine";

export const TODAY = "2027-01-10";
export const day = (offset: number): string =>
  new Date(Date.parse(TODAY) + offset * 86_400_000).toISOString().slice(0, 10);

export const done = <Result>(request: IDBRequest<Result>) =>
  new Promise<Result>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** What a tab that was closed or killed waits for. */
const NEVER = new Promise<never>(() => {});
const devices = new Map<string, Device>();

// Faults are put in where a browser has them, below all of our code.
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...given) {
  const device = devices.get(this.name);
  device?.connections.add(this);
  if (device?.fault === "unreadable") throw new DOMException("lost", "UnknownError");
  return transaction.apply(this, given);
};
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...given) {
  const request = put.apply(this, given);
  // A full disk shows only after the requests have been accepted.
  if (devices.get(this.transaction.db.name)?.fault === "full") {
    request.addEventListener("success", () => this.transaction.abort());
  }
  return request;
};

export class Device {
  readonly name = `device-${devices.size}`;
  readonly storage = new Map<string, string>();
  readonly connections = new Set<IDBDatabase>();
  /** Every call that its tabs have made. */
  readonly calls: string[] = [];
  fault: "full" | "unreadable" | undefined;
  private death: { steps: number; tell(): void } | undefined;
  /** The timers that its tabs have set. A test runs them when it chooses. */
  timers: (() => unknown)[] = [];
  today = TODAY;
  /** Tenths of a second after 13:00 UTC. */
  ticks = devices.size * 1000;
  private readonly listeners = new Set<{
    notice?(notice: Notice): void;
    local: [string, () => void][];
  }>();

  constructor() {
    devices.set(this.name, this);
  }

  /** Also stands for a reload, since a new tab knows only what is stored. */
  openTab(): Data {
    const own: { notice?(notice: Notice): void; local: [string, () => void][] } = { local: [] };
    this.listeners.add(own);
    const others = () => [...this.listeners].filter((tab) => tab !== own);
    const notices = new Notices({
      post(notice) {
        for (const tab of others()) queueMicrotask(() => tab.notice?.(notice));
      },
      listen(listener) {
        own.notice = listener;
      },
    });
    const isGone = (): boolean => !this.listeners.has(own) || this.isKilled();
    const engine: Engine = {
      ask: (call, args) => {
        this.calls.push(call);
        return isGone() ? NEVER : pythonEngine.ask(call, args);
      },
    };
    const db = new Database(this.name, notices, (task) => this.timers.push(task));
    const { transact } = db.connection;
    db.connection.transact = (...given) =>
      (isGone() ? NEVER : transact.apply(db.connection, given)) as never;
    return {
      engine,
      db,
      local: localValues({
        get: (name) => this.storage.get(name) ?? null,
        set: (name, text) => this.setLocal(name, text, own),
        listen: (name, listener) => own.local.push([name, listener]),
      }),
      clock: () => ({
        now: Date.parse(`${this.today}T13:00Z`) + ++this.ticks * 100,
        today: this.today,
      }),
      migration: { run: migrate, done: signal(undefined) },
      deriving: new Map(),
      askToPersist() {},
    };
  }

  /** Writes to localStorage, and tells every tab but the writer. */
  setLocal(name: string, text: string | null, writer?: object): void {
    if (text === null) this.storage.delete(name);
    else this.storage.set(name, text);
    for (const tab of this.listeners) {
      if (tab !== writer) for (const [own, listener] of tab.local) if (own === name) listener();
    }
  }

  /** Its tabs die after so many calls and transactions. Resolves to true if it comes to that. */
  killAfter(steps: number): Promise<boolean> {
    return new Promise((resolve) => {
      this.death = { steps, tell: () => resolve(true) };
    });
  }

  private isKilled(): boolean {
    if (!this.death || this.death.steps-- > 0) return false;
    this.death.tell();
    return true;
  }

  closeTabs(): void {
    this.death = undefined;
    this.listeners.clear();
    this.timers = [];
  }

  async runTimers(): Promise<void> {
    await Promise.all(this.timers.splice(0).map((task) => task()));
  }

  /** As iOS does to an app in the background. */
  closeConnections(): void {
    for (const connection of this.connections) connection.close();
  }

  /** The object stores as they are, past all of our code. */
  async raw<Value>(
    store: string,
    use: (store: IDBObjectStore) => IDBRequest<Value>,
  ): Promise<Value> {
    const db = await done(indexedDB.open(this.name));
    return done(use(db.transaction(store, "readwrite").objectStore(store))).finally(() =>
      db.close(),
    );
  }
}
