// The people whose results are here, and changes to them.

import type { PersonDetail, Roster, SharedResult, Signature } from "#generated/contract";
import type { Args } from "../engine/engine";
import { Failure } from "../engine/failure";
import type { Data } from "./data";
import { changeProfile, profileOf, signatureOf } from "./profile";
import type { Rows } from "./rows";

export type FriendEdit = Args<"identity.edit_friend">["edit"];

/** A change that can be undone. */
export interface FriendChange {
  before: Roster;
  after: Roster;
  era: string;
}

export interface Everyone {
  me: PersonDetail;
  friends: PersonDetail[];
  era: string;
}

export async function everyone(data: Data): Promise<Everyone> {
  const { roster, era } = await profileOf(data);
  return { ...(await data.engine.ask("identity.people", { roster })), era };
}

export async function resultsOf(data: Data, devices: number[]): Promise<Rows["results"][]> {
  const each = devices.map((from) => data.db.inRange("results", { index: "player", from }));
  return (await Promise.all(each)).flat();
}

export const ownDevices = (data: Data, roster: Roster): Promise<number[]> =>
  data.engine.ask("identity.devices", { roster, player: roster.me });

/** The roster with the senders of newly arrived results, each under the right nickname. */
export async function meet(data: Data, roster: Roster, arrived: Signature[]): Promise<Roster> {
  const names = new Map(roster.friends.map(({ player, nickname }) => [player, nickname]));
  const firsts = new Map<number, Signature>();
  const renamed = new Set<number>();
  for (const result of arrived) {
    const { player, nickname } = result;
    if (!firsts.get(player)?.nickname) firsts.set(player, result);
    if (nickname && (names.get(player) || firsts.get(player)?.nickname) !== nickname) {
      if (player !== roster.me) renamed.add(player);
    }
  }
  // Only for somebody with more than one nickname does the engine need all of their results.
  const results = [
    ...firsts.values(),
    ...arrived.filter(({ player }) => renamed.has(player)),
    ...(await resultsOf(data, [...renamed])),
  ];
  return data.engine.ask("identity.meet", { roster, results: results.map(signatureOf) });
}

export async function editFriend(data: Data, player: number, edit: FriendEdit) {
  const { change } = await changeProfile(data, async (profile) => {
    const { roster: before, era } = profile;
    const after = await data.engine.ask("identity.edit_friend", { roster: before, player, edit });
    return { profile: { ...profile, roster: after }, change: { before, after, era } };
  });
  return change satisfies FriendChange;
}

export async function undoFriendChange(data: Data, change: FriendChange): Promise<void> {
  const { before, after, era } = change;
  await changeProfile(data, async (profile) => {
    if (profile.era !== era) throw new Failure("stale");
    const roster = await data.engine.ask("identity.undo", {
      roster: profile.roster,
      before,
      after,
    });
    return { profile: { ...profile, roster } };
  });
}

export interface DeviceActivity {
  results: number;
  latest: string | undefined;
  /** Whether any came by a link or a chat, and not from a game finished here. */
  named: boolean;
}

export function activityOf(results: SharedResult[], device: number): DeviceActivity {
  const own = results.filter(({ player }) => player === device);
  const dates = own.flatMap(({ date }) => date ?? []);
  return {
    results: own.length,
    latest: dates.sort().at(-1),
    named: own.some(({ nickname }) => nickname),
  };
}
