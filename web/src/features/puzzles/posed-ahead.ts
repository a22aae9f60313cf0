// The day's puzzles take a search, so the engine poses them ahead for a start without it.

import type { GameState, Posed } from "#generated/contract";
import { addDays } from "../../browser/dates";
import type { Data } from "../../data/data";
import { keepAhead, keptAhead } from "../../data/derived/ahead";
import { cacheOf } from "../../data/derived/previews";

const DAILY = "puzzles";
const DAYS_AHEAD = 7;

export const keptPuzzle = (data: Data, date: string, number: number) =>
  keptAhead<Posed>(data, date, `${DAILY}/${number}`);

/** In short calls, so that no move waits behind the search. No answer is kept. */
async function pose({ engine }: Data, date: string, record: string, number: number) {
  let step = 0;
  while (!(await engine.ask("puzzles.prepare", { date, number, step }))) step++;
  const { solution: _, ...posed } = await engine.ask("puzzles.pose", { record, number });
  return { [`${DAILY}/${number}`]: posed };
}

export async function poseAhead(data: Data, { date, record }: GameState, number: number) {
  if (date) await keepAhead(data, date, await pose(data, date, record, number));
}

/** Each day's opening and first puzzle. Python has started by the time of the second. */
export async function poseComingDays(data: Data): Promise<void> {
  const { now, today } = data.clock();
  for (let later = 0; later <= DAYS_AHEAD; later++) {
    const date = addDays(today, later);
    if (await keptAhead(data, date, DAILY)) continue;
    const state = await data.engine.ask("play.new_daily", { daily: DAILY, date, now, today: date });
    const first = await pose(data, date, state.record, 0);
    await keepAhead(data, date, { ...first, [DAILY]: cacheOf(state).preview });
  }
}
