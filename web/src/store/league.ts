// Friends' results. Only what a code holds is kept, never the text that it came in.

import { signal } from "@preact/signals";
import { settings } from "../browser/settings";
import { readClock } from "../browser/today";
import { ask } from "../engine/client";
import type { Filed, Person, Roster, RosterChange, Scan, Standing } from "../engine/types";
import { storeMerge } from "./backup";
import { type Change, read, readAll, write } from "./database";
import { dailyId, storedRecord } from "./games";
import { digest, roster, storedRoster } from "./profile";

/** Goes up whenever results arrive, so that open tables reload. */
export const arrivals = signal(0);

/** The rosters before each change to a friend, the latest last. */
export const earlierRosters = signal<Roster[]>([]);

export interface Received extends Scan {
  added: number;
  /** Senders who may be the player on another device, or before storage was cleared. */
  possiblyMe: Person[];
}

export async function receive(text: string): Promise<Received> {
  const met = new Set(roster().friends.map(({ player }) => player));
  const scan = await ask("scan", { text, roster: roster(), now: readClock().now });
  const known = await Promise.all(scan.results.map((result) => read("results", result.code)));
  const fresh = scan.results.filter((_, place) => !known[place]);
  await write(fresh.map((row): Change => ({ store: "results", key: row.code, row })));
  storedRoster.set(scan.roster);
  earlierRosters.value = [];
  arrivals.value++;
  const own = scan.results.filter(({ player, date }) => date && player === scan.roster.me);
  const played = await Promise.all(
    own.map(({ game, date }) => read("summaries", dailyId(game, `${date}`))),
  );
  const possiblyMe = scan.senders.filter(({ player, me }) =>
    me ? played.includes(undefined) : !digest.value.finished || !met.has(player),
  );
  return { ...scan, added: fresh.length, possiblyMe };
}

/** Everyone's results on the same dice, in order. */
export async function standingsFor(seed: string): Promise<Standing[]> {
  return ask("standings", { results: await readAll("results", "seed", seed), roster: roster() });
}

export async function resultsOf(devices: number[]): Promise<Filed[]> {
  return (await Promise.all(devices.map((device) => readAll("results", "player", device)))).flat();
}

export async function changeFriend(player: number, change: RosterChange): Promise<void> {
  const before = roster();
  storedRoster.set(await ask("edit_roster", { roster: before, player, change }));
  earlierRosters.value = [...earlierRosters.value, before];
}

export function undoFriendChange(): void {
  const before = earlierRosters.value.at(-1);
  if (before) storedRoster.set(before);
  earlierRosters.value = earlierRosters.value.slice(0, -1);
}

/** Takes a sender's results as the player's own, and returns how many days that restored. */
export async function claim(player: number): Promise<number> {
  const friends = await ask("friends", { roster: roster() });
  const devices = friends.find((friend) => friend.player === player)?.devices ?? [player];
  const results = (await resultsOf(devices)).sort((a, b) => a.received - b.received);
  const records: Record<string, string> = {};
  for (const { game, date } of results) {
    const record = date && (await storedRecord(dailyId(game, date)));
    if (date && record) records[dailyId(game, date)] = record;
  }
  // A device that has shared nothing yet carries on under the old id, so friends see one player.
  const change = { is_me: true, adopt: !digest.value.finished } as const;
  storedRoster.set(await ask("edit_roster", { roster: roster(), player, change }));
  earlierRosters.value = [];
  const nickname = results.findLast((result) => result.nickname)?.nickname;
  if (nickname && !settings.value.nickname) settings.set({ nickname });
  const merge = await ask("restore_days", { codes: results.map(({ code }) => code), records });
  await storeMerge(merge);
  arrivals.value++;
  return merge.games.length;
}
