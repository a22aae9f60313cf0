// The player's id and friends.

import type { Roster, SharedResult, Signature } from "#generated/contract";
import { randomHex } from "../browser/entropy";
import { facts } from "../engine/facts";
import { Failure } from "../engine/failure";
import type { Data } from "./data";
import { OLD_ROSTER } from "./first-release";
import { guard, joined, noteChange, type Profile, type Write } from "./rows";

const TRIES = 10;

export const freshPlayerId = (): number =>
  Number.parseInt(randomHex(4), 16) % facts.limits.player_ids;
export const freshEra = (): string => randomHex(8);

/** Replaces a profile, unless somebody else has done so since it was read. */
export const profileWrite = (before: Profile | undefined, after: Profile): Write => ({
  guards: [guard("profile", "", (now) => now?.revision === before?.revision)],
  changes: [noteChange("profile", { ...after, revision: randomHex(8) })],
});

/** Repeats a read and the write that follows from it, until no other tab has come in between. */
export async function untilWritten<Value>(
  attempt: () => Promise<Value | undefined>,
): Promise<Value> {
  for (let tries = 0; tries < TRIES; tries++) {
    const value = await attempt();
    if (value !== undefined) return value;
  }
  throw new Failure("stale");
}

/** It is made when first needed, and takes in whatever the first release has written since. */
export function profileOf(data: Data): Promise<Profile> {
  return untilWritten(async () => {
    const stored = await data.db.get("profile");
    const text = data.local.store.get(OLD_ROSTER);
    if (stored && (text === null || text === stored.migrated)) return stored;
    const migrated = text === null ? undefined : await migratedRoster(data, stored, text);
    const roster = migrated ?? stored?.roster ?? (await rosterFromResults(data));
    const profile = { ...(stored ?? (await firstProfile(data))), roster, migrated: text };
    await data.db.writeOrHold(profileWrite(stored, profile));
    return undefined;
  });
}

async function firstProfile(data: Data): Promise<Omit<Profile, "roster" | "migrated">> {
  // A game that was finished before there was a profile is the first release's.
  const shared = await hasFinishedGames(data);
  return { revision: "", era: freshEra(), shared, lastBackup: null, nicknameFrom: null };
}

async function migratedRoster(data: Data, stored: Profile | undefined, text: string) {
  try {
    return await data.engine.ask("identity.migrate", {
      roster: stored?.roster ?? null,
      text,
      earlier_text: stored?.migrated ?? null,
    });
  } catch (error) {
    if (error instanceof Failure && error.cause !== "internal") return undefined;
    throw error;
  }
}

/** A new player's roster. If the first release's was lost, the stored results tell much of it. */
async function rosterFromResults(data: Data): Promise<Roster> {
  const results = await data.db.all("results");
  if (!results.length) return { me: freshPlayerId(), friends: [] };
  const own = (await playedHere(data, results)).sort((a, b) => b.received - a.received);
  const roster = { me: own[0]?.player ?? freshPlayerId(), friends: [] };
  return data.engine.ask("identity.meet", { roster, results: results.map(signatureOf) });
}

export function signatureOf({ player, nickname, date, received }: Signature): Signature {
  return { player, nickname, date, received };
}

/** The results that were stored by finishing a game. They are unnamed, and dated by its start. */
export async function playedHere<Row extends SharedResult>(data: Data, results: Row[]) {
  const starts = new Set(await data.db.all("summaries", (summary) => summary.started));
  return results.filter(({ nickname, received }) => !nickname && starts.has(received));
}

/** Changes the profile, together with whatever else `change` returns, in one transaction. */
export function changeProfile<Made extends { profile: Profile; also?: Write }>(
  data: Data,
  change: (before: Profile) => Promise<Made>,
): Promise<Made> {
  return untilWritten(async () => {
    const before = await profileOf(data);
    const made = await change(before);
    const write = joined(profileWrite(before, made.profile), ...(made.also ? [made.also] : []));
    return (await data.db.write(write)) ? made : undefined;
  });
}

/** Notes that the player's id has left the device, in a text that friends may read. */
export async function markShared(data: Data): Promise<void> {
  await untilWritten(async () => {
    const profile = await profileOf(data);
    if (profile.shared) return true;
    await data.db.writeOrHold(profileWrite(profile, { ...profile, shared: true }));
    return undefined;
  });
}

/** Whether friends may know the player by this id. The first release keeps no note of sharing. */
export async function mayBeKnown(data: Data, { shared, migrated }: Profile): Promise<boolean> {
  return shared || (migrated !== null && (await hasFinishedGames(data)));
}

const hasFinishedGames = async (data: Data): Promise<boolean> =>
  (await data.db.all("summaries", () => true)).length > 0;
