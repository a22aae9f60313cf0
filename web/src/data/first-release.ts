// What the first release left in localStorage. `profileOf` takes in its roster.

import type { BestGame, RecentDailies, Result } from "#generated/contract";
import { addDays } from "../browser/dates";
import type { LocalValues } from "./local-values";

export const OLD_ROSTER = "roster";
const OLD_OVERVIEW = "digest";

interface OldOverview {
  games: Record<
    string,
    { streak: { current: number; until: string | null }; days: Record<string, Result> }
  >;
  records: Record<string, Omit<BestGame, "variant">>;
}

/** Until the engine has made an overview, Home shows that release's and not an empty one. */
export function showOldOverview({ store, overview }: LocalValues): void {
  const text = store.get(OLD_OVERVIEW);
  if (overview.value.stamp || !text) return;
  try {
    const { games, records }: OldOverview = JSON.parse(text);
    const dailies = Object.entries(games).map(([game, { streak, days }]) => {
      const { current: length, until } = streak;
      return {
        game,
        results: { ...days },
        runs: until ? [{ start: addDays(until, -length), until, length }] : [],
      };
    });
    const best = Object.entries(records).map(([variant, { id, result }]) => ({
      variant,
      id,
      result: { ...result },
    }));
    overview.setInMemory({ dailies: dailies as RecentDailies[], best: best as BestGame[] });
  } catch {
    // It was only a cache.
  }
}

export function forgetFirstRelease({ store }: LocalValues): void {
  for (const name of [OLD_ROSTER, OLD_OVERVIEW]) {
    if (store.get(name) !== null) store.set(name, null);
  }
}
