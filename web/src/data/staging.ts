// A large import is too much for one transaction: a move could not be saved for a minute. So its
// new rows are written ahead in small ones, hidden, and its one real transaction shows them all.

import { randomHex } from "../browser/entropy";
import { Failure } from "../engine/failure";
import type { Data } from "./data";
import { type Change, type Guard, guard, keyOf, noteChange } from "./rows";
import { LISTS, type Transaction } from "./transaction";

/** Rows in one transaction. This many are written in about 20 ms. */
export const BATCH = 40;
/** Another tab's import that has been silent for this long was killed. */
const ABANDONED_MS = 3_600_000;

export class Staging {
  readonly id = randomHex(6);
  private begun = false;

  constructor(private readonly data: Data) {}

  /** Writes each group of changes, unless the row of its first change exists and can be seen. */
  async write(groups: Change[][]): Promise<void> {
    const stores = groups.flat().map(({ store }) => store);
    const written = await this.data.db.writeHidden(stores, async (transaction) => {
      const note = await transaction.get("staging");
      if (this.begun && note?.id !== this.id) return false;
      const disturbed = note?.disturbed ?? 0;
      const touched = this.data.clock().now;
      transaction.apply(noteChange("staging", { id: this.id, disturbed, touched }));
      await Promise.all(groups.map((group) => writeUnlessTaken(transaction, group)));
      return true;
    });
    // An erase, or another tab's import, has ended this one.
    if (!written) throw new Failure("stale");
    this.begun = true;
  }

  /** How many staged games have been overwritten so far. */
  async disturbed(): Promise<number> {
    return (await this.data.db.get("staging"))?.disturbed ?? 0;
  }

  /** For the import's real transaction: the staged rows must still be all there. */
  intact(disturbed: number): Guard {
    return guard(
      "staging",
      "",
      (note) => !this.begun || (note?.id === this.id && note.disturbed === disturbed),
    );
  }

  /** Gives up the staged rows that were not shown, and frees their room. */
  async end(): Promise<void> {
    if (!this.begun) return;
    this.begun = false;
    await this.data.db.writeHidden([], async (transaction) => {
      const note = await transaction.get("staging");
      if (note?.id === this.id) transaction.apply(noteChange("staging", { ...note, id: "" }));
    });
    await sweep(this.data);
  }
}

async function writeUnlessTaken(transaction: Transaction, group: Change[]): Promise<void> {
  const [first] = group;
  if (!first || (await transaction.get(first.store, first.key))) return;
  for (const change of group) transaction.apply(change);
}

/** Deletes the hidden rows, unless an import is under way. */
export async function sweep(data: Data): Promise<void> {
  const { db } = data;
  const isIdle = async (transaction: Transaction): Promise<boolean> => {
    const note = await transaction.get("staging");
    if (!note || (note.id && Math.abs(data.clock().now - note.touched) < ABANDONED_MS))
      return false;
    if (note.id) transaction.apply(noteChange("staging", { ...note, id: "" }));
    return true;
  };
  if (!(await db.get("staging"))) return;
  for (const list of LISTS) {
    let after: string | undefined;
    do {
      const page = await db.writeHidden([list], async (transaction) => {
        if (!(await isIdle(transaction))) return undefined;
        const rows = await transaction.page(list, after, BATCH);
        for (const row of rows) {
          if (await transaction.isHidden(row)) transaction.apply({ store: list, key: keyOf(row) });
        }
        return rows;
      });
      if (!page) return;
      const last = page[BATCH - 1];
      after = last && keyOf(last);
    } while (after !== undefined);
  }
  await db.writeHidden([], async (transaction) => {
    if (await isIdle(transaction)) transaction.apply(noteChange("staging"));
  });
}
