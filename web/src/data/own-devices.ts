// Claiming another device as the player's own, and taking that back.

import type { Displaced, Roster, SharedResult } from "#generated/contract";
import { type Job, mapInSlices } from "../engine/slices";
import type { Data } from "./data";
import { meet, ownDevices, resultsOf } from "./friends";
import { deletionOf, recordIs } from "./games";
import { MergePlan, rememberingDisplaced } from "./merging";
import { refreshOverview } from "./overview";
import { changeProfile, freshEra, freshPlayerId, playedHere, profileOf } from "./profile";
import { type Change, type GameRow, joined, type Profile, type Write } from "./rows";

export interface ClaimPlan {
  /** The dailies that would count as the player's. */
  days: number;
  /** Whether one of them is today's, which could then no longer be played. */
  today: boolean;
  displaced: Displaced[];
  /** Whether this device would share under the claimed id from now on. */
  takesId: boolean;
}

async function planned(data: Data, { roster, shared }: Profile, player: number, job: Job) {
  const devices = await data.engine.ask("identity.devices", { roster, player });
  const days = new MergePlan(data);
  await days.addDays(await resultsOf(data, devices), job);
  const dailies = [...days.after.values()].filter(({ summary }) => summary?.mode === "daily");
  const plan: ClaimPlan = {
    days: dailies.length,
    today: dailies.some(({ summary }) => summary?.date === data.clock().today),
    displaced: days.displaced,
    // Friends know nothing of this device yet, so they can go on seeing one player.
    takesId: !shared,
  };
  return { plan, days };
}

export async function planClaim(data: Data, player: number, job: Job = {}): Promise<ClaimPlan> {
  return (await planned(data, await profileOf(data), player, job)).plan;
}

/** Counts a person's results as the player's own, and restores their days. */
export async function claim(data: Data, player: number, job: Job = {}): Promise<ClaimPlan> {
  const { settings } = data.local;
  const made = await changeProfile(data, async (before) => {
    const { plan, days } = await planned(data, before, player, job);
    const take_id = plan.takesId;
    const roster = await data.engine.ask("identity.claim", {
      roster: before.roster,
      player,
      take_id,
    });
    const theirs = before.roster.friends.find((device) => device.player === player)?.nickname;
    const nickname = !settings.value.nickname && theirs;
    const nicknameFrom = nickname ? player : before.nicknameFrom;
    const profile = { ...before, roster, nicknameFrom, shared: true, era: freshEra() };
    return { profile, also: days.write(rememberingDisplaced), plan, nickname };
  });
  if (made.nickname) settings.set({ nickname: made.nickname });
  await refreshOverview(data).catch(() => {});
  return made.plan;
}

/**
 * Makes one of the player's devices somebody else's. The days restored from its codes go, and the
 * games that those displaced come back. Returns how many days went.
 */
export async function disown(data: Data, device: number, job: Job = {}): Promise<number> {
  const { settings } = data.local;
  const made = await changeProfile(data, async (before) => {
    const split = await data.engine.ask("identity.disown", {
      roster: before.roster,
      player: device,
      spare_id: freshPlayerId(),
    });
    const results = await resultsOf(data, [device]);
    const own = new Set(await playedHere(data, results));
    const theirs = results.filter((result) => !own.has(result));
    const { write, days } = await givingBack(data, theirs, split, job);
    const roster = await meet(data, split, theirs);
    const borrowed = before.nicknameFrom === device;
    const nicknameFrom = borrowed ? null : before.nicknameFrom;
    return {
      profile: { ...before, roster, nicknameFrom, era: freshEra() },
      also: joined(write, await signingAgain(data, [...own], roster.me)),
      days,
      dropNickname: borrowed && theirs.some(({ nickname }) => nickname === settings.value.nickname),
    };
  });
  if (made.dropNickname) settings.set({ nickname: "", askedNickname: false });
  await refreshOverview(data).catch(() => {});
  return made.days;
}

/** Moves the results of games played here to the player's present id. */
export async function signingAgain(data: Data, own: SharedResult[], player: number) {
  const signed = await mapInSlices(own, {}, (results) =>
    data.engine.ask("identity.sign_again", { results, player }),
  );
  const changes = [
    ...own.map(({ code }): Change => ({ store: "results", key: code })),
    ...signed.map((row): Change => ({ store: "results", key: row.code, row })),
  ];
  return { guards: [], changes } satisfies Write;
}

async function givingBack(data: Data, theirs: SharedResult[], roster: Roster, job: Job) {
  const plays = new Map<string | null, number[]>();
  for (const { date, play, practice } of theirs) {
    if (date && !practice) plays.set(date, [...(plays.get(date) ?? []), play]);
  }
  const dated = (await data.db.all("summaries")).filter(({ date }) => plays.has(date));
  const dateOf = new Map(dated.map(({ id, date }) => [id, date]));
  const fromTheirCodes = async (rows: GameRow[], record: (row: GameRow) => string) => {
    const answers = await mapInSlices(rows, job, (slice) => {
      const games = slice.map((row) => ({
        record: record(row),
        plays: plays.get(dateOf.get(row.id) ?? null) ?? [],
      }));
      return data.engine.ask("backups.restored_from", { games });
    });
    return rows.filter((_, place) => answers[place]);
  };
  const stored = await data.db.getMany("games", [...dateOf.keys()]);
  const going = await fromTheirCodes([...stored.values()], (row) => row.record);
  const displacing = going.filter((row) => row.displaced);
  const alsoTheirs = await fromTheirCodes(displacing, (row) => row.displaced ?? "");
  const returning = [];
  for (const row of displacing.filter((one) => !alsoTheirs.includes(one))) {
    returning.push(await data.engine.ask("backups.reinstate", { record: row.displaced ?? "" }));
  }
  const copyIds = returning.map(({ copy_id }) => copy_id);
  const gone = [...going, ...(await data.db.getMany("games", copyIds)).values()];

  const plan = new MergePlan(data);
  for (const row of gone) plan.without(row);
  await plan.add(returning.map(({ entry }) => ({ entry, line: null })));
  // Another of the player's devices may have a result of its own for those days.
  const dates = new Set(going.map(({ id }) => dateOf.get(id)));
  const remaining = await resultsOf(data, await ownDevices(data, roster));
  await plan.addDays(remaining.filter(({ date }) => dates.has(date)));
  const deletion: Write = {
    guards: gone.map(({ id, record }) => recordIs(id, record)),
    changes: gone.flatMap(({ id }) => deletionOf(id)),
  };
  const days = dated.filter(
    ({ id, mode }) => mode === "daily" && going.some((row) => row.id === id),
  );
  return { write: joined(deletion, plan.write(rememberingDisplaced)), days: days.length };
}
