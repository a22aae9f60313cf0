// Claiming another device as the player's own, and taking that back.

import type { Displaced } from "#generated/contract";
import { Failure } from "../engine/failure";
import { type Job, mapInSlices } from "../engine/slices";
import type { Data } from "./data";
import { meet, ownDevices, resultsOf } from "./friends";
import { MergePlan, rememberingDisplaced } from "./merging";
import { refreshOverview } from "./overview";
import {
  changeProfile,
  freshEra,
  freshPlayerId,
  mayBeKnown,
  playedHere,
  profileOf,
} from "./profile";
import { givingBack } from "./restored-days";
import { type Change, joined, type Profile, type Rows, type Write } from "./rows";

export interface ClaimPlan {
  /** The dailies that would count as the player's. */
  days: number;
  /** Whether one of them is today's, which could then no longer be played. */
  today: boolean;
  displaced: Displaced[];
  /** Whether this device would share under the claimed id from now on. */
  takesId: boolean;
}

async function planned(data: Data, profile: Profile, player: number, job: Job) {
  const { roster } = profile;
  // The offer may be older than an erase in another tab.
  if (!roster.friends.some((device) => device.player === player)) throw new Failure("stale");
  const devices = await data.engine.ask("identity.devices", { roster, player });
  const days = new MergePlan(data);
  await days.addDays(await resultsOf(data, devices), job);
  const { dailies } = days;
  const plan: ClaimPlan = {
    days: dailies.length,
    today: dailies.some(({ summary }) => summary?.date === data.clock().today),
    displaced: days.displaced,
    // Friends know nothing of this device yet, so they can go on seeing one player.
    takesId: !(await mayBeKnown(data, profile)),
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
    const remaining = await resultsOf(data, await ownDevices(data, split));
    const { write, days } = await givingBack(data, { theirs, remaining }, job);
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
export async function signingAgain(data: Data, own: Rows["results"][], player: number) {
  const signed = await mapInSlices(own, {}, (results) =>
    data.engine.ask("identity.sign_again", { results, player }),
  );
  const changes = [
    ...own.map(({ code }): Change => ({ store: "results", key: code })),
    // One that came with an import still goes if that is undone.
    ...signed.map(
      (row, place): Change => ({
        store: "results",
        key: row.code,
        row: { ...row, imported: own[place]?.imported },
      }),
    ),
  ];
  return { guards: [], changes } satisfies Write;
}
