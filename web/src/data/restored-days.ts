// The dailies that come from the results of the player's own devices, and go with those devices.

import type { SharedResult } from "#generated/contract";
import { type Job, mapInSlices } from "../engine/slices";
import type { Data } from "./data";
import { ownDevices, resultsOf } from "./friends";
import { deletionOf, recordIs } from "./games";
import { MergePlan, rememberingDisplaced } from "./merging";
import { profileOf, profileWrite, untilWritten } from "./profile";
import { type GameRow, joined, type Write } from "./rows";

const deletion = (rows: GameRow[]): Write => ({
  guards: rows.map(({ id, record }) => recordIs(id, record)),
  changes: rows.flatMap(({ id }) => deletionOf(id)),
});

/** A game that counts again takes the place of the practice game that it was kept as. */
async function withoutCopies(data: Data, plan: MergePlan): Promise<Write> {
  const ids = [...plan.after.values()].flatMap(({ copy_id }) => copy_id ?? []);
  const copies = await data.db.getMany("games", ids);
  return joined(plan.write(rememberingDisplaced), deletion([...copies.values()]));
}

/** Restores each day that one of the player's devices has shared and the history lacks. */
export async function restoreOwnDays(data: Data): Promise<void> {
  await untilWritten(async () => {
    const profile = await profileOf(data);
    const plan = new MergePlan(data);
    await plan.addDays(await resultsOf(data, await ownDevices(data, profile.roster)));
    if (!plan.after.size) return true;
    const write = joined(profileWrite(profile, profile), await withoutCopies(data, plan));
    return (await data.db.write(write)) || undefined;
  });
}

interface GivingBack {
  /** The results of devices that are no longer the player's. */
  theirs: SharedResult[];
  /** The results of those that still are, which may have the same days. */
  remaining: SharedResult[];
  /** An import whose games go anyway. */
  undone?: string;
}

/** Removes the days restored from some results, and brings back the games that they displaced. */
export async function givingBack(
  data: Data,
  { theirs, remaining, undone }: GivingBack,
  job: Job = {},
) {
  const plays = new Map<string | null, number[]>();
  for (const { date, play, practice } of theirs) {
    if (date && !practice) plays.set(date, [...(plays.get(date) ?? []), play]);
  }
  const dated = (await data.db.all("summaries")).filter(
    ({ date, imported }) => plays.has(date) && !(undone && imported === undone),
  );
  const summaries = new Map(dated.map((summary) => [summary.id, summary]));
  const dateOf = ({ id }: GameRow): string | null => summaries.get(id)?.date ?? null;
  const fromTheirCodes = async (rows: GameRow[], text: (row: GameRow) => string) => {
    const answers = await mapInSlices(rows, job, (slice) => {
      const games = slice.map((row) => ({
        record: text(row),
        plays: plays.get(dateOf(row)) ?? [],
      }));
      return data.engine.ask("backups.restored_from", { games });
    });
    return rows.filter((_, place) => answers[place]);
  };
  const stored = await data.db.getMany("games", [...summaries.keys()]);
  const going = await fromTheirCodes([...stored.values()], (row) => row.record);
  const displacing = going.filter((row) => row.displaced);
  const alsoTheirs = new Set(await fromTheirCodes(displacing, (row) => row.displaced ?? ""));

  const plan = new MergePlan(data);
  for (const row of going) plan.without(row);
  await plan.add(
    displacing
      .filter((row) => !alsoTheirs.has(row))
      .map(({ id, displaced = "" }) => ({
        entry: { kind: "unread", id, record: displaced },
        line: null,
      })),
  );
  const dates = new Set(going.map(dateOf));
  await plan.addDays(remaining.filter(({ date }) => dates.has(date)));
  return {
    write: joined(deletion(going), await withoutCopies(data, plan)),
    days: going.filter(({ id }) => summaries.get(id)?.mode === "daily").length,
  };
}
