import type { DailyId, ResultFact, Standing } from "#generated/contract";
import { today } from "../../browser/today";
import type { Data } from "../../data/data";
import { hasFinished } from "../../data/derived/history";
import { known } from "../../data/derived/known";
import { type Dice, receivedIn, standingsOn } from "../../data/derived/results";
import { UNDATED } from "../../data/facts/blocks";
import { preferredStandings } from "../../data/groups";
import { DAILIES } from "../../engine/constants";
import { useQuery } from "../../ui/services";
import type { Arrival } from "../receiving/receiver";

/**
 * The table that a link was posted from, if its day has begun here. A game's own table opens as
 * that game's invitation.
 */
export function tableIn({ posted, tabled, table, groups }: Arrival) {
  const dates = new Set(posted.flatMap(({ date }) => date ?? []));
  const [date] = [...dates].sort();
  if (!tabled || !date || date > today.value || table?.kind === "game") return null;
  const period = table?.kind ?? (dates.size > 1 ? "week" : "day");
  return { period, date, people: table?.people ?? 0, isCut: !table && !groups.length } as const;
}

/** A link's results as the tables have them, without those that are hidden or do not count. */
export const useLinkRows = (posted: ResultFact[], unwanted: boolean) =>
  useQuery(
    async (data) => {
      if (unwanted) return [];
      const now = await known(data);
      const personOf = (device: number) =>
        now.roster.devices.find((own) => own.device === device)?.person ?? device;
      const only = ({ code }: ResultFact): boolean => posted.some((own) => own.code === code);
      const undated = await receivedIn(data, now, UNDATED, { only, graded: false });
      const tables = new Map<string, Standing[]>();
      const rows: Standing[] = [];
      for (const { game, date, code, device, play } of posted) {
        const dice = { game, date, seed: undated.find((own) => own.code === code)?.seed };
        const table = tables.get(JSON.stringify(dice)) ?? (await standingsOn(data, dice));
        tables.set(JSON.stringify(dice), table);
        rows.push(...table.filter((row) => row.play === play && row.person === personOf(device)));
      }
      return rows;
    },
    [posted, unwanted],
  );

/** With `rival` the verdict is about that person, and not about the best of the friends. */
async function judged(data: Data, dice: Dice, sender: number, rival?: number) {
  const played = await preferredStandings(data, dice, false, sender);
  // An invitation shows no skill, and must not wait for the solver.
  if (!played.some((row) => row.me)) return { rows: played, own: undefined, verdict: null };
  const rows = await preferredStandings(data, dice, true, sender);
  const own = rows.find((row) => row.me && (row.place || row.unranked === "hinted"));
  const theirs = rows.filter((row) => !row.me && row.place && row.person === rival);
  const compared = own && theirs.length ? [own, ...theirs] : rows;
  return { rows, own, verdict: await data.engine.ask("league.verdict", { rows: compared }) };
}

/** Everyone on one set of dice, and how the player fared if they have played. */
export type Contest = Awaited<ReturnType<typeof judged>>;

export const useDayContests = (games: DailyId[], date: string, sender: number) =>
  useQuery(
    (data) =>
      Promise.all(
        games.map(async (game) => ({ game, ...(await judged(data, { game, date }, sender)) })),
      ),
    [],
  );

/** The first daily of a date that the player has not finished, or null. */
export const useNextDaily = (date: string) =>
  useQuery(
    async (data) => {
      for (const game of DAILIES) if (!(await hasFinished(data, game, date))) return game;
      return null;
    },
    [date],
  );

export const useContest = (result: Standing) =>
  useQuery((data) => judged(data, result, result.person, result.person), []);
