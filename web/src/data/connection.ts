// The connection to IndexedDB, which a browser may close at any time.

import { type IDBPDatabase, openDB } from "idb";
import type { Store } from "./rows";
import { createStores, Transaction } from "./transaction";

/** How opening fails where the browser gives this site no database at all. */
const NO_DATABASE = [
  "SecurityError",
  "InvalidStateError",
  "QuotaExceededError",
  "ReferenceError",
  "TypeError",
];

export class NoDatabase extends Error {}

export class Connection {
  private opening: Promise<IDBPDatabase> | undefined;
  private everOpened = false;

  constructor(private readonly name: string) {}

  /** iOS closes the connection of an app in the background, so a failure is tried once more. */
  async transact<Value>(
    mode: IDBTransactionMode,
    stores: Store[],
    work: (transaction: Transaction) => Promise<Value>,
  ): Promise<Value> {
    const attempt = async (): Promise<Value> => {
      this.opening ??= this.open();
      const { opening } = this;
      try {
        return await new Transaction(await opening, mode, stores).run(work);
      } catch (error) {
        this.close(opening);
        throw error;
      }
    };
    return attempt().catch(attempt);
  }

  private async open(): Promise<IDBPDatabase> {
    try {
      // No version is named, so this tab goes on working if a later release adds a store.
      const db = await openDB(this.name, undefined, {
        upgrade: createStores,
        blocking: () => this.close(this.opening),
      });
      this.everOpened = true;
      return db;
    } catch (error) {
      const none = !this.everOpened && NO_DATABASE.includes((error as Error).name);
      throw none ? new NoDatabase((error as Error).message) : error;
    }
  }

  private close(opening: Promise<IDBPDatabase> | undefined): void {
    if (this.opening === opening) this.opening = undefined;
    opening?.then((db) => db.close()).catch(() => {});
  }
}
