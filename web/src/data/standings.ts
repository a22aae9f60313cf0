// Queries that compare the player with their friends.

import type {
  GameId,
  HeadToHead,
  OwnDay,
  Rankable,
  Standing,
  Summary,
  Week,
} from "#generated/contract";
import { addDays } from "../browser/dates";
import { dailyId } from "../engine/facts";
import type { Data } from "./data";
import { ownDevices, resultsOf } from "./friends";
import { profileOf } from "./profile";
import { firstsAndRepeats } from "./repeats";

const WEEK = 7;

const ownDay = ({ game, date, result, hinted }: Summary): OwnDay => ({
  game,
  date,
  result,
  hinted,
});

async function ownDays(data: Data, results: Pick<Rankable, "game" | "date">[]): Promise<OwnDay[]> {
  const ids = new Set(results.flatMap(({ game, date }) => (date ? [dailyId(game, date)] : [])));
  return [...(await data.db.getMany("summaries", [...ids])).values()].map(ownDay);
}

/** Everyone's results on the same dice, in order. */
export const standingsOfSeed = (data: Data, seed: string): Promise<Standing[]> =>
  standings(data, "seed", seed);

export const standingsOfDay = (data: Data, game: GameId, date: string): Promise<Standing[]> =>
  standings(data, "date", date, game);

async function standings(data: Data, index: "seed" | "date", from: string, game?: GameId) {
  const found = await data.db.inRange("results", { index, from });
  const results = found.filter((result) => !game || result.game === game);
  if (!results.length) return [];
  const [{ roster }, own_days] = await Promise.all([profileOf(data), ownDays(data, results)]);
  return data.engine.ask("league.standings", { results, roster, own_days });
}

/** The week round a date, without the days after `last`. */
export async function standingsOfWeek(
  data: Data,
  game: GameId,
  date: string,
  last: string,
): Promise<Week> {
  const nearby = { index: "date", from: addDays(date, -WEEK), to: addDays(date, WEEK) } as const;
  const results = (await data.db.inRange("results", nearby)).filter(
    (result) => result.game === game && `${result.date}` <= last,
  );
  const [{ roster }, own_days] = await Promise.all([profileOf(data), ownDays(data, results)]);
  return data.engine.ask("league.week_standings", { game, date, results, roster, own_days });
}

/** Years of results cross to the worker, so only the fields that count go. */
function rankable({ player, game, date, result, hinted, practice, received }: Rankable): Rankable {
  return { player, game, date, result, hinted, practice, received };
}

/** The player's side of every head-to-head. */
export interface OwnSide {
  results: Rankable[];
  days: OwnDay[];
}

export async function ownSide(data: Data): Promise<OwnSide> {
  const { roster } = await profileOf(data);
  const results = (await resultsOf(data, await ownDevices(data, roster))).map(rankable);
  // The player's history has a say only on the days with more than one result.
  const [, repeated] = firstsAndRepeats(results, ({ game, date }) => game + date);
  return { results, days: await ownDays(data, repeated) };
}

export async function headToHead(
  data: Data,
  friend: number,
  own: OwnSide,
  theirs: Rankable[],
): Promise<HeadToHead[]> {
  const { roster } = await profileOf(data);
  const results = [...own.results, ...theirs.map(rankable)];
  return data.engine.ask("league.head_to_head", { friend, results, roster, own_days: own.days });
}
