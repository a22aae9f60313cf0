// The player's groups, and which of them is on show.
//
// After a friend's own link it is a group that has them, or else stays as it was. Taking a link
// back restores the choice before it.

import type { Group, Roster } from "#generated/contract";
import type { Data } from "./data";
import { known } from "./derived/known";
import { type Dice, standingsOn } from "./derived/results";
import type { Arrival } from "./transfer/reading";

/** A group's id, or null for everyone. It counts only while its receipt, if any, is there. */
interface Choice {
  group: number | null;
  receipt: string | null;
}

const CHOICES_KEPT = 50;

/** The roster for a group's tables, by its id: it shows only the members and the player. */
export async function rosterOf(data: Data, group: number | null): Promise<Roster> {
  return { ...(await known(data)).roster, only: group };
}

/** The group of the link that was opened last, or the player's later choice. Null is everyone. */
export async function chosenGroup(data: Data): Promise<Group | null> {
  const { groups, devices, me } = (await known(data)).roster;
  const [first, second] = groups;
  if (!first) return null;
  const isIn = ({ person, removed, results }: Roster["devices"][number]): boolean =>
    person === me || removed || !results || first.people.includes(person);
  // There is nothing to choose.
  if (!second && devices.every(isIn)) return first;
  for (const { group, receipt } of (await data.db.get<Choice[]>("notes", "chosen")) ?? []) {
    const found = group === null && !receipt ? null : groups.find(({ id }) => id === group);
    if (found !== undefined && (!receipt || (await data.db.get("receipts", receipt)))) return found;
  }
  // Only the player's own choice shows everyone, so that no post holds several groups unasked.
  return first;
}

export const chosenRoster = async (data: Data): Promise<Roster> =>
  rosterOf(data, (await chosenGroup(data))?.id ?? null);

export function choose({ db }: Data, group: number | null, receipt: string | null = null) {
  return db.writeOrHold(async (transaction) => {
    const earlier = (await transaction.get<Choice[]>("notes", "chosen")) ?? [];
    const others = earlier.filter((own) => own.group !== group || own.receipt !== receipt);
    transaction.put("notes", "chosen", [{ group, receipt }, ...others].slice(0, CHOICES_KEPT));
  });
}

/** The id of the group that an arrival's links belong to, or null. */
export async function groupOfLinks(data: Data, { groups, posted, tabled }: Arrival) {
  const roster = await chosenRoster(data);
  if (!roster.groups.length) return null;
  const devices = [...new Set(posted.map(({ device }) => device))];
  return data.engine.ask("people.group_of_links", { roster, named: groups, devices, tabled });
}

/** Puts that group on show. */
export async function follow(data: Data, arrival: Arrival, receipt: string | null): Promise<void> {
  if (arrival.revisited && !receipt && !arrival.groups.length) return;
  const next = await groupOfLinks(data, arrival);
  // Otherwise a reload would make the choice outlast the receipt that brought it.
  const changes = receipt || next !== (await chosenGroup(data))?.id;
  if (next !== null && changes) await choose(data, next, receipt);
}

/**
 * A daily's standings within the group on show. They are everyone's if none of its people has a
 * place there, or if the `sender` of a link, or the friend whose link was accepted, is not in it.
 */
export async function preferredStandings(data: Data, dice: Dice, graded = false, sender?: number) {
  const roster = dice.date ? await chosenRoster(data) : undefined;
  const rows = await standingsOn(data, dice, graded, roster);
  const group = roster?.groups.find(({ id }) => id === roster.only);
  if (!group) return rows;
  const { seed, player } = data.local.memory.value.raced;
  const rival = sender ?? (rows[0]?.seed === seed ? player : undefined);
  const hasRival = rival === undefined || [roster?.me, ...group.people].includes(rival);
  const isEnough = hasRival && rows.some((row) => row.place && !row.me);
  return isEnough ? rows : standingsOn(data, dice, graded);
}
