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
  private readonly underWay = new Set<Transaction>();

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
        const transaction = new Transaction(await opening, mode, stores);
        this.underWay.add(transaction);
        return await transaction.run(work).finally(() => this.underWay.delete(transaction));
      } catch (error) {
        this.close(opening);
        throw error;
      }
    };
    return attempt().catch(attempt);
  }

  /** What is under way fails, and so is tried once more if the page comes back. */
  letGo(): void {
    for (const transaction of this.underWay) transaction.abort();
    this.close(this.opening);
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
