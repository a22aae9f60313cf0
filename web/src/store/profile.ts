import { kept } from "../browser/local";
import { facts } from "../engine/facts";
import type { Digest, Roster } from "../engine/types";

/** What the home screen shows. It is derived from the summaries, and rebuilt when they change. */
export const digest = kept<Digest>("digest", { games: {}, records: {}, finished: 0 });

const NOBODY = -1;
export const storedRoster = kept<Roster>("roster", { me: NOBODY, friends: [] });

/** The player's id and friends. The id is drawn when it is first needed. */
export function roster(): Roster {
  if (storedRoster.value.me === NOBODY) {
    const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
    storedRoster.set({ me: random % facts.limits.playerIds });
  }
  return storedRoster.value;
}
