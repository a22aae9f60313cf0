// The facts. A row is the list of one kind, one block and one origin: `KIND/BLOCK/ORIGIN`.

import type { GameFact, Missed, ResultFact, Statement } from "#generated/contract";
import { randomHex } from "../../browser/entropy";
import type { Data } from "../data";
import type { Transaction } from "../store/transaction";
import { type Block, blockOf, blockOfGame, grouped } from "./blocks";
import { migrated } from "./migrated";

export interface Facts {
  games: GameFact[];
  results: ResultFact[];
  statements: Statement[];
  missed: Missed[];
}
type Kind = keyof Facts;

/** The origin of what was played or said on this device. Any other origin is a receipt's id. */
export const HERE = "here";
/** The one block of the statements, and of the missed positions. */
export const ALL = "all";

/** By `KIND/BLOCK`, a random text that changes with those facts. `all` changes with any. */
export type Stamps = Record<string, string | undefined>;
export const STAMPS_TOPIC = "notes/stamps";

export async function stampsOf(data: Data): Promise<Stamps> {
  await migrated(data);
  return (await data.db.get<Stamps>("notes", "stamps")) ?? {};
}

export const stampsIn = async (transaction: Transaction): Promise<Stamps> =>
  (await transaction.get<Stamps>("notes", "stamps")) ?? {};

/** The blocks that have had facts of these kinds: the undated ones, and then the latest first. */
export function blocksIn(stamps: Stamps, ...kinds: Kind[]): Block[] {
  const named = Object.keys(stamps).map((name) => name.split("/") as [Kind, Block]);
  const blocks = named.flatMap(([kind, block]) => (kinds.includes(kind) ? block : []));
  return [...new Set(blocks)].sort().reverse();
}

/** From every origin. */
export async function factsIn<K extends Kind>(data: Data, kind: K, block: Block = ALL) {
  await migrated(data);
  const rows = await data.db.list<Facts[K]>("facts", `${kind}/${block}/`);
  return [...rows.values()].flat() as Facts[K];
}

/** Writes one row, and deletes it if it is empty. */
export async function putFacts(transaction: Transaction, key: string, facts: unknown[]) {
  transaction.put("facts", key, facts.length ? facts : undefined);
  await restamp(transaction, key.slice(0, key.lastIndexOf("/")));
}

async function restamp(transaction: Transaction, name: string): Promise<void> {
  const stamp = randomHex(4);
  transaction.put("notes", "stamps", {
    ...(await stampsIn(transaction)),
    [name]: stamp,
    all: stamp,
  });
}

export function byBlock({ games = [], results = [] }: Partial<Facts>) {
  // Finding a date's week is slow, and a date has many results.
  const blocks = new Map<string | null, Block>();
  const blockOnce = ({ date }: ResultFact): Block =>
    blocks.get(date) ?? (blocks.set(date, blockOf(date)).get(date) as Block);
  return {
    games: grouped(games, ({ id }) => blockOfGame(id)),
    results: grouped(results, blockOnce),
  };
}

/** Returns the keys of the rows that it wrote. */
export async function addFacts(transaction: Transaction, origin: string, facts: Partial<Facts>) {
  const { statements = [], missed = [] } = facts;
  const blocks = { ...byBlock(facts), statements: [[ALL, statements]], missed: [[ALL, missed]] };
  const keys: string[] = [];
  for (const [kind, lists] of Object.entries(blocks)) {
    for (const [block, added] of lists as Iterable<[Block, unknown[]]>) {
      if (!added.length) continue;
      const key = `${kind}/${block}/${origin}`;
      const stored = (await transaction.get<unknown[]>("facts", key)) ?? [];
      await putFacts(transaction, key, stored.concat(added));
      keys.push(key);
    }
  }
  return keys;
}

/** Deletes the facts that match, whatever their origin. */
export async function dropFacts<K extends Kind>(
  transaction: Transaction,
  kind: K,
  block: Block,
  matches: (fact: Facts[K][number]) => boolean,
): Promise<void> {
  for (const [key, facts] of await transaction.list<Facts[K]>("facts", `${kind}/${block}/`)) {
    const left = facts.filter((fact) => !matches(fact));
    if (left.length < facts.length) await putFacts(transaction, key, left);
  }
}
