// Tells whether what was derived from a block still holds.

import { type Block, blockOf, firstDayOf } from "./blocks";
import type { Data } from "./data";
import { profileOf } from "./profile";

/** The blocks that have results, up to today's, the latest first. */
export async function blocksSoFar(data: Data): Promise<Block[]> {
  const { today } = data.clock();
  const dates = await data.db.datesDown(today, (date) => firstDayOf(blockOf(date)));
  return [...new Set([today, ...dates].map(blockOf))];
}

/** Stamps that change with the results, or with the player's own days. Read them before those. */
export async function readStamps(data: Data) {
  const [profile, touched] = [await profileOf(data), await data.db.get("touched")];
  // An import, an erase and a claim begin a new era. A tab of the first release notes no write.
  const base = `${profile.era},${profile.migrated?.length ?? ""}`;
  return {
    roster: profile.roster,
    ofAll: `${base},${touched?.latest ?? ""}`,
    of: (block: Block): string => `${base},${touched?.blocks[block] ?? ""}`,
  };
}
