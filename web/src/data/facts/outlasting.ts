// What stays when a receipt is taken back, because friends or other receipts rest on it.

import type { GameFact, Statement } from "#generated/contract";
import type { Data } from "../data";
import type { Transaction } from "../store/transaction";
import { ALL, addFacts, HERE, putFacts } from "./facts";
import type { Receipt } from "./receipt";

const FOUNDINGS_KEPT = 20;

export async function outlast(transaction: Transaction, receipt: Receipt, now: number) {
  const said = (await transaction.get<Statement[]>("facts", rowOf(receipt.id))) ?? [];
  await keepIdentity(transaction, said, now);
  for (const statement of said) {
    if (statement.kind === "listed") await bequeath(transaction, receipt, statement);
    if (statement.kind === "found" && receipt.source !== "backup") {
      await keepFounding(transaction, receipt, statement);
    }
  }
}

const rowOf = (origin: string): string => `statements/${ALL}/${origin}`;

/** The earliest first. */
async function receiptsAfter(transaction: Transaction, { at }: Receipt): Promise<Receipt[]> {
  const all = [...(await transaction.list<Receipt>("receipts")).values()];
  return all.filter((other) => other.at > at).sort((a, b) => a.at - b.at);
}

/** What friends have seen of a claim or an id must stay true. */
async function keepIdentity(transaction: Transaction, said: Statement[], now: number) {
  // The player's next link must outrank those that carried the claim.
  if (said.some(({ kind }) => kind === "mine")) {
    const latest = said.reduce((last, { at }) => Math.max(last, at + 1), now);
    transaction.put("notes", "claimTakenBack", latest);
  }
  // The games played here under a backup's id keep it.
  const [adopted] = said.find(({ kind }) => kind === "id")?.devices ?? [];
  if (adopted === undefined) return;
  for (const [key, games] of await transaction.list<GameFact[]>("facts", "games/")) {
    if (!key.endsWith(`/${HERE}`)) continue;
    await putFacts(
      transaction,
      key,
      games.map((game) => ({ ...game, device: game.device ?? adopted })),
    );
  }
}

/** A link's word on a group passes to the next receipt that said the same. */
async function bequeath(transaction: Transaction, receipt: Receipt, listed: Statement) {
  const later = await receiptsAfter(transaction, receipt);
  const heir = later.find(({ repeats }) => repeats?.includes(listed.at));
  if (!heir) return;
  const added = await addFacts(transaction, heir.id, { statements: [listed] });
  transaction.put("receipts", heir.id, { ...heir, keys: [...new Set([...heir.keys, ...added])] });
}

/** A group that has been in use since stays. Of another only the id does, which friends may have. */
async function keepFounding(transaction: Transaction, receipt: Receipt, found: Statement) {
  const rows = await transaction.list<Statement[]>("facts", rowOf(""));
  rows.delete(rowOf(receipt.id));
  const isNamed = [...rows.values()].flat().some(({ group }) => group === found.group);
  const senders = (await receiptsAfter(transaction, receipt)).flatMap(({ devices }) => devices);
  if (isNamed || senders.some((device) => found.devices.includes(device))) {
    await addFacts(transaction, HERE, { statements: [found] });
    return;
  }
  const earlier = (await transaction.get<Statement[]>("notes", "foundingsTakenBack")) ?? [];
  const kept = [{ ...found, devices: [] }, ...earlier].slice(0, FOUNDINGS_KEPT);
  transaction.put("notes", "foundingsTakenBack", kept);
}

/** The ids of the groups of this name whose founding was taken back, the latest first. */
export async function formerGroupIds({ db }: Data, name: string): Promise<number[]> {
  const taken = (await db.get<Statement[]>("notes", "foundingsTakenBack")) ?? [];
  const isNamesake = ({ text }: Statement): boolean => text.toLowerCase() === name.toLowerCase();
  return taken.filter(isNamesake).flatMap(({ group }) => group ?? []);
}
