// The watches' stars. They are kept where the Cabinet can read them before the engine has started.

import type { Cabinet, VariantId, WatchGame, WatchStars } from "#generated/contract";
import { constants, isWatch } from "../../engine/constants";
import { checkCancelled, type Job } from "../../engine/slices";
import type { Data } from "../data";
import { blockOfGame, checksum, grouped } from "../facts/blocks";
import { inTurn } from "./cache";
import { type Entry, historyBlocks, historyOf, lean, wholeHistory, wholeStamp } from "./history";
import { type Known, known } from "./known";

const stampOf = (now: Known): string => `${constants.engine_version} ${wholeStamp(now)}`;

/** What the stars' stamp will be once every game is counted. Null if there is no game. */
export async function dueStamp(data: Data): Promise<string | null> {
  const now = await known(data);
  return historyBlocks(now).length ? stampOf(now) : null;
}

/** Brings the stars up to date. Only the `wanted` watches' games are graded for that. */
export async function refreshStars(
  data: Data,
  wanted = (_: VariantId) => true,
  job: Job = {},
): Promise<Cabinet> {
  // By checksum. They are kept here too, since a full disk would forget them.
  const graded = new Map<number, Entry>();
  for (;;) {
    checkCancelled(job);
    const ungraded = await inTurn(data, "stars", () => count(data, graded));
    const due = ungraded.filter(({ summary }) => summary && wanted(summary.variant));
    if (!due.length) return data.local.stars.value.cabinet;
    // Watch by watch, since the solver holds only a few.
    const parts = grouped(due, ({ of, summary }) => `${summary?.variant} ${blockOfGame(of)}`);
    for (const entries of parts.values()) {
      const ids = new Set(entries.map(({ id }) => id));
      const block = blockOfGame(entries[0]?.of ?? "");
      const all = await historyOf(data, await known(data), block, (id) => ids.has(id), job);
      for (const entry of all) if (ids.has(entry.id)) graded.set(entry.checksum, entry);
    }
  }
}

/** Asks anew about the watches whose games have changed. Returns the games to grade next. */
async function count(data: Data, graded: Map<number, Entry>): Promise<Entry[]> {
  const { stars } = data.local;
  const now = await known(data);
  const stamp = stampOf(now);
  const earlier = stars.value;
  if (stamp === earlier.stamp) return [];
  const solo = (await wholeHistory(data))
    .filter(({ summary }) => summary?.result && isWatch(summary.variant))
    .map((entry) => graded.get(entry.checksum) ?? entry);
  const [watches, ungraded]: [WatchStars[], Entry[]] = [[], []];
  const stamps: Record<string, number> = {};
  for (const [name, entries] of grouped(solo, ({ summary }) => summary?.variant ?? "")) {
    const variant = name as VariantId;
    const parts = entries.map((entry) => `${entry.checksum} ${entry.touched}`);
    const sum = checksum([constants.engine_version, ...parts].join());
    const kept = earlier.cabinet.watches.find((own) => own.variant === variant);
    const games = (): WatchGame[] =>
      entries.flatMap(({ summary, touched, device }) =>
        summary ? { summary: lean(summary), ended: touched, device: device ?? now.roster.me } : [],
      );
    const own =
      kept && earlier.stamps[variant] === sum
        ? kept
        : await data.engine.ask("history.stars", { variant, games: games() });
    if (!own.ungraded.length) stamps[variant] = sum;
    ungraded.push(...entries.filter(({ id }) => own.ungraded.includes(id)));
    // Stars that were shown must not vanish while their games are graded again.
    const waits = own.ungraded.length && kept && kept.earned.length >= own.earned.length;
    watches.push(waits ? { ...kept, latest: own.latest, ungraded: own.ungraded } : own);
  }
  watches.sort((a, b) => a.variant.localeCompare(b.variant));
  const cabinet = await data.engine.ask("history.cabinet", { watches });
  const counted = { stamp: ungraded.length ? "" : stamp, stamps, cabinet };
  // Stars that count an unsaved game must not outlive this tab.
  if (data.db.unsaved.peek()) stars.setInMemory(counted);
  else stars.set(counted);
  return ungraded;
}

/** The time for a game that ends now. On a watch it is the latest, even if the clock was set back. */
export function endingTime({ local }: Data, variant: VariantId, now: number): number {
  const { watches } = local.stars.value.cabinet;
  return isWatch(variant) ? Math.max(now, ...watches.map(({ latest }) => latest + 1)) : now;
}
