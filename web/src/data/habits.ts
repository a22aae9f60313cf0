// The choices that the device's owner has made in their latest games.

import type { Decisions, GameId, Summary } from "#generated/contract";
import { constants } from "../engine/constants";
import { checkCancelled, type Job } from "../engine/slices";
import type { Data } from "./data";
import { cached } from "./derived/cache";
import { type Entry, wholeHistory } from "./derived/history";
import { storedRecord } from "./games";
import { household } from "./household";

/** The latest first. A game of several people has the choices of the owner's seat. */
export async function ownChoices(data: Data, game: GameId, job: Job = {}): Promise<Summary[]> {
  const { own_seats: seats } = await household(data);
  const latest = (await wholeHistory(data))
    .filter(({ id, summary, seating }) => summary?.game === game && (!seating || id in seats))
    .filter(({ summary, seating }) => seating || summary?.ideas)
    .sort((a, b) => (b.summary?.started ?? 0) - (a.summary?.started ?? 0))
    .slice(0, constants.games_learnt_from);
  // A summary cannot know the owner's seat, and weighing every seat would take the solver too long.
  const shared = latest.filter(({ summary }) => !summary?.ideas).slice(0, constants.games_compared);
  const keyOf = ({ id, checksum }: Entry): string => `${checksum}/${seats[id]}`;
  type Weighed = Record<string, Decisions | null>;
  const weigh = async (earlier: Weighed = {}): Promise<Weighed> => {
    const made: Weighed = {};
    for (const entry of shared) {
      checkCancelled(job);
      const [key, seat = 0] = [keyOf(entry), seats[entry.id]];
      const record = key in earlier ? null : await storedRecord(data, entry.id);
      made[key] = record
        ? await data.engine.ask("household.decisions", { record, seat })
        : (earlier[key] ?? null);
    }
    return made;
  };
  const stamp = shared.map(keyOf).join();
  const weighed = stamp ? await cached(data, `choices/${game}`, { stamp, make: weigh }) : {};
  return latest.flatMap((entry) => {
    const ideas = entry.summary?.ideas ?? weighed[keyOf(entry)];
    return entry.summary && ideas ? { ...entry.summary, ideas } : [];
  });
}
