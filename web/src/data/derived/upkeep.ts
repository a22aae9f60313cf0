// Background work that keeps what is derived true to the facts.

import { effect } from "@preact/signals";
import { GAMES } from "../../engine/constants";
import type { Job } from "../../engine/slices";
import { FIRST_STEPS, warmUp } from "../../engine/warm-up";
import type { Data } from "../data";
import { isDated, UNDATED } from "../facts/blocks";
import { STAMPS_TOPIC } from "../facts/facts";
import { ownChoices } from "../habits";
import { household } from "../household";
import { concerns } from "../store/notices";
import type { Cached } from "./cache";
import { historyBlocks, historyOf } from "./history";
import { known } from "./known";
import { refreshOverview } from "./overview";
import { blocksSoFar, totalsOf, totalsStamp } from "./periods";
import { gradeRotas, receivedIn } from "./results";
import { refreshStars } from "./stars";

/** From so many blocks on, nearly every position gets solved anyway. */
const MANY_BLOCKS = 3;
/** More would be quicker, but would lose more work when a change of the facts stops it. */
const BLOCKS_TOGETHER = 12;

/** Brings everything up to date, from the newest day back. Ten years take minutes. */
export async function catchUp(data: Data, job: Job = {}): Promise<void> {
  await refreshOverview(data);
  await refreshStars(data, undefined, job);
  const now = await known(data);
  const dated = blocksSoFar(data, now);
  const added = await data.db.list<Cached<unknown>>("derived", "totals/");
  // In short calls, so that no move waits behind the solver.
  for (const game of dated.length - added.size >= MANY_BLOCKS ? GAMES : []) {
    await warmUp(data.engine, game, job, FIRST_STEPS);
  }
  const stale = dated.filter(
    (block) => added.get(`totals/${block}`)?.stamp !== totalsStamp(data, now, block),
  );
  for (const [place, block] of stale.entries()) {
    // The newest block does not wait for the others.
    if (place % BLOCKS_TOGETHER === 1) {
      await gradeRotas(data, now, stale.slice(place, place + BLOCKS_TOGETHER), job);
    }
    await totalsOf(data, now, block, job);
  }
  for (const block of historyBlocks(now).filter((own) => !isDated(own))) {
    await historyOf(data, now, block, () => true, job);
  }
  await receivedIn(data, now, UNDATED, { graded: true }, job);
  if ((await household(data)).people.length) {
    for (const game of GAMES) await ownChoices(data, game, job);
  }
}

/** Catches up now, and again after each change. Returns the function that retries a failure. */
export function startUpkeep(data: Data): () => void {
  let failed = false;
  let stop = new AbortController();
  let running = Promise.resolve();
  const again = (): void => {
    stop.abort();
    stop = new AbortController();
    failed = false;
    const { signal } = stop;
    running = running
      .then(() => (signal.aborted ? undefined : catchUp(data, { signal })))
      .catch(() => {
        failed = !signal.aborted;
      });
  };
  data.db.notices.subscribe((notice) => concerns(notice, [STAMPS_TOPIC]) && again());
  // The overview is also gone when localStorage alone has been cleared.
  effect(() => void (data.local.overview.value.stamp || again()));
  again();
  return () => void running.then(() => failed && again());
}
