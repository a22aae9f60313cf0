// The connection to IndexedDB, which a browser may close at any time.

import { signal } from "@preact/signals";
import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { type OldStore, type Store, upgrade, VERSION } from "./schema";

/** How opening fails where the browser gives this site no database at all. */
const NO_DATABASE = [
  "SecurityError",
  "InvalidStateError",
  "QuotaExceededError",
  "ReferenceError",
  "TypeError",
];

/** With cookies blocked Chromium says only `UnknownError`, as Safari does of a lost connection. */
function areCookiesBlocked(): boolean {
  try {
    return !localStorage;
  } catch (error) {
    return (error as Error).name === "SecurityError";
  }
}

export class NoDatabase extends Error {}

export type Raw = IDBPTransaction<unknown, string[], "readwrite">;

export class Connection {
  /** Whether the upgrade waits for a tab of an older release to let go. */
  readonly blocked = signal(false);
  /** Whether the browser gave this site no database when last asked. */
  missing = false;
  private opening: Promise<IDBPDatabase> | undefined;
  private everOpened = false;
  private readonly underWay = new Set<Raw>();

  constructor(private readonly name: string) {}

  /** Resolves once it has committed. It is undefined if the profile has none of these stores. */
  transact<Value>(
    mode: IDBTransactionMode,
    stores: readonly (Store | OldStore)[],
    work: (raw: Raw) => Promise<Value>,
  ): Promise<Value | undefined> {
    const attempt = async (): Promise<Value | undefined> => {
      this.opening ??= this.open();
      const { opening } = this;
      try {
        const db = await opening;
        const scope = stores.filter((store) => db.objectStoreNames.contains(store));
        if (scope.length) return await this.run(db.transaction(scope, mode as "readwrite"), work);
      } catch (error) {
        this.close(opening);
        throw error;
      }
    };
    // iOS closes the connection of an app in the background, so a failure is tried once more.
    return attempt().catch(attempt);
  }

  /** Safari lets a frozen page's transaction block every other page, so it must hold none. */
  letGo(): void {
    this.underWay.forEach(abort);
    this.close(this.opening);
  }

  private async run<Value>(raw: Raw, work: (raw: Raw) => Promise<Value>): Promise<Value> {
    this.underWay.add(raw);
    try {
      return (await Promise.all([work(raw), raw.done]))[0];
    } catch (error) {
      abort(raw);
      throw error;
    } finally {
      this.underWay.delete(raw);
    }
  }

  private async open(): Promise<IDBPDatabase> {
    try {
      const db = await openDB(this.name, VERSION, {
        upgrade,
        blocked: () => {
          this.blocked.value = true;
        },
        blocking: () => this.close(this.opening),
      });
      [this.everOpened, this.missing] = [true, false];
      return db;
    } catch (error) {
      const refused = NO_DATABASE.includes((error as Error).name) || areCookiesBlocked();
      this.missing = refused && !this.everOpened;
      throw this.missing ? new NoDatabase((error as Error).message) : error;
    } finally {
      this.blocked.value = false;
    }
  }

  private close(opening: Promise<IDBPDatabase> | undefined): void {
    if (this.opening === opening) this.opening = undefined;
    opening?.then((db) => db.close()).catch(() => {});
  }
}

function abort(raw: Raw): void {
  try {
    raw.abort();
  } catch {
    // It has already ended.
  }
}
