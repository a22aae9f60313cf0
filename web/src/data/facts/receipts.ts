// A receipt names what was new in one link, paste or import, so that it can be taken back.

import type { ResultFact, Statement } from "#generated/contract";
import type { Data } from "../data";
import { ALL, putFacts } from "./facts";
import { outlast } from "./outlasting";
import type { Receipt, Settings } from "./receipt";

export type { Receipt, Settings };

/** The latest first. */
export async function allReceipts({ db }: Data): Promise<Receipt[]> {
  return [...(await db.list<Receipt>("receipts")).values()].sort((a, b) => b.at - a.at);
}

/** Its results by row, the latest row first, until there are at least so many. */
export async function resultsIn({ db }: Data, { keys }: Receipt, least: number) {
  let results: ResultFact[] = [];
  for (const key of keys
    .filter((own) => own.startsWith("results/"))
    .sort()
    .reverse()) {
    if (results.length >= least) break;
    results = results.concat(((await db.get<ResultFact[]>("facts", key)) ?? []).slice().reverse());
  }
  return results;
}

/** The names of the groups that it has made or changed. */
export async function groupsIn({ db }: Data, { id }: Receipt): Promise<string[]> {
  const said = (await db.get<Statement[]>("facts", `statements/${ALL}/${id}`)) ?? [];
  const naming = said.filter(({ kind }) => kind === "found" || kind === "listed");
  return [...new Map(naming.map(({ group, text }) => [group, text])).values()];
}

/** A second time it changes nothing. */
export async function takeBack({ db, local, clock }: Data, id: string): Promise<void> {
  const { now } = clock();
  const receipt = await db.writeOrHold(async (transaction) => {
    const stored = await transaction.get<Receipt>("receipts", id);
    if (stored) await outlast(transaction, stored, now);
    for (const key of stored?.keys ?? []) await putFacts(transaction, key, []);
    if (stored) transaction.put("receipts", id, undefined);
    return stored;
  });
  if (!receipt?.settings) return;
  // A setting that the player has changed since stays.
  const { before, after } = receipt.settings;
  const unchanged = Object.keys(after).filter((name) => local.settings.value[name] === after[name]);
  local.settings.set(Object.fromEntries(unchanged.map((name) => [name, before[name] ?? false])));
}
