// Who is who, and the stamps that tell whether anything else that was derived still holds.

import type { ResultFact, Roster, Signature, Statement } from "#generated/contract";
import { randomHex } from "../../browser/entropy";
import { animalOfId, constants } from "../../engine/constants";
import type { Data } from "../data";
import { type Block, blockOf, checksum } from "../facts/blocks";
import { ALL, addFacts, blocksIn, factsIn, HERE, type Stamps, stampsOf } from "../facts/facts";
import { type Cached, cached } from "./cache";

export interface Known {
  roster: Roster;
  /** The results that the player has deleted. */
  ignored: ResultFact[];
  stamps: Stamps;
  /** For each block that has results of the player's own devices, a stamp of those that count. */
  ownResults: Record<Block, number | undefined>;
}

export const playOf = ({ device, play }: ResultFact): string => `${device}/${play}`;

export const ownDevices = ({ me, devices }: Roster): number[] =>
  devices.filter(({ person }) => person === me).map(({ device }) => device);

/** A time for a new fact. It is later than all others, even if the clock was set back. */
export const nextTime = (data: Data, { latest }: Roster): number =>
  Math.max(data.clock().now, latest + 1);

export const freshId = (): number =>
  1 + (Number.parseInt(randomHex(4), 16) % (constants.limits.player_ids - 1));

export async function known(data: Data): Promise<Known> {
  const stamps = await stampsWithId(data);
  return cached(data, "known", {
    stamp: `${constants.roster_version} ${stamps.all}`,
    make: async () => knownFrom(data, stamps, await factsIn(data, "statements")),
  });
}

/**
 * A device's first statement gives it its id, and by that its animal. One that already had an id
 * keeps the animal that it has shown.
 */
export async function stampsWithId(data: Data): Promise<Stamps> {
  const stamps = await stampsOf(data);
  if (stamps[`statements/${ALL}`]) return stamps;
  const statements: Statement[] = [{ kind: "id", at: 0, devices: [freshId()], text: "" }];
  await data.db.writeOrHold(async (transaction) => {
    if (await transaction.get("facts", `statements/${ALL}/${HERE}`)) return;
    await addFacts(transaction, HERE, { statements });
  });
  // Another tab may have drawn first.
  const id = (await factsIn(data, "statements"))[0]?.devices[0] ?? 0;
  const { settings } = data.local;
  if (!settings.stored().animal) settings.set({ animal: animalOfId(id) });
  return stampsOf(data);
}

/** `more` are results that are not stored yet. */
export async function knownFrom(
  data: Data,
  stamps: Stamps,
  statements: Statement[],
  more: ResultFact[] = [],
): Promise<Known> {
  const { results: ignored } = await data.engine.ask("people.refusals", { statements });
  const blocks = await signaturesByBlock(data, { stamps, ignored });
  const signatures = Object.values(blocks).flatMap(({ value }) => value);
  const roster = await data.engine.ask("people.roster", {
    statements,
    signatures: [...signatures, ...signaturesOf(more)],
  });
  const takenBack = (await data.db.get<number>("notes", "claimTakenBack")) ?? 0;
  roster.as_of = Math.max(roster.as_of, takenBack);
  roster.latest = Math.max(roster.latest, takenBack);
  const agreed = new Map(roster.devices.map((own) => [own.device, own.agreed ?? 0]));
  const own = ownDevices(roster);
  const ownResults: Known["ownResults"] = {};
  for (const [block, { value }] of Object.entries(blocks)) {
    const counting = value
      .filter(({ device }) => own.includes(device))
      .map((signed) => [signed, Math.min(signed.received, agreed.get(signed.device) ?? 0)]);
    if (counting.length) ownResults[block] = checksum(JSON.stringify(counting));
  }
  return { roster, ignored, stamps, ownResults };
}

type Filter = Pick<Known, "stamps" | "ignored">;

export function resultsStamp({ stamps, ignored }: Filter, block: Block): string {
  const gone = ignored.filter(({ date }) => blockOf(date) === block);
  return [stamps[`results/${block}`], ...gone.map(playOf)].join();
}

/** A block's results without the deleted ones. A backup may repeat one with an earlier arrival. */
export async function resultFacts(data: Data, { stamps, ignored }: Filter, block: Block) {
  if (!stamps[`results/${block}`]) return [];
  const gone = new Set(ignored.map(playOf));
  const firsts = new Map<string, ResultFact>();
  for (const result of await factsIn(data, "results", block)) {
    const isFirst = result.received < (firsts.get(result.code)?.received ?? Infinity);
    if (isFirst && !(gone.size && gone.has(playOf(result)))) firsts.set(result.code, result);
  }
  return [...firsts.values()];
}

function signaturesByBlock(data: Data, filter: Filter) {
  const blocks = blocksIn(filter.stamps, "results");
  const stamps = blocks.map((block) => resultsStamp(filter, block));
  return cached<Record<Block, Cached<Signature[]>>>(data, "signatures", {
    stamp: stamps.join(),
    async make(earlier) {
      const made: Record<Block, Cached<Signature[]>> = {};
      for (const [place, block] of blocks.entries()) {
        const [stamp = "", kept] = [stamps[place], earlier?.[block]];
        made[block] =
          kept?.stamp === stamp
            ? kept
            : { stamp, value: signaturesOf(await resultFacts(data, filter, block)) };
      }
      return made;
    },
  });
}

function signaturesOf(results: ResultFact[]): Signature[] {
  const byDevice = new Map<number, Signature[]>();
  for (const { device, nickname, date, received } of results) {
    const all = byDevice.get(device) ?? [];
    let own = all.find((signed) => signed.nickname === nickname);
    if (!own) {
      own = { device, nickname, count: 0, date, received };
      byDevice.set(device, [...all, own]);
    }
    own.count++;
    own.received = Math.max(own.received, received);
    if ((date ?? "") > (own.date ?? "")) own.date = date;
  }
  return [...byDevice.values()].flat();
}
