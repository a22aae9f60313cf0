import type { DailyId, Standing } from "#generated/contract";
import { endsOf, weekOf } from "../../browser/dates";
import { today } from "../../browser/today";
import type { Data, Query } from "../../data/data";
import { hasFinished } from "../../data/derived/history";
import {
  allTimeTable,
  crowned,
  monthTable,
  rivalryWith,
  weekTable,
} from "../../data/derived/periods";
import { resultsBetween, standingsOn } from "../../data/derived/results";
import { memory } from "../../data/preferences";
import { dailyId } from "../../engine/constants";
import { dotted, marksText, postedName, resultText } from "../../i18n/format";
import { useQuery } from "../../ui/services";
import { usePost } from "../post/post";

const LOOKS_REMEMBERED = 100;

/** A game's review shows its dice, so it stays closed until the player has played or chooses to look. */
const isRevealed = async (data: Data, game: DailyId, date: string): Promise<boolean> =>
  memory.value.lookedAt.includes(dailyId(game, date)) || hasFinished(data, game, date);

export function reveal(game: DailyId, date: string): void {
  memory.set({
    lookedAt: [...memory.value.lookedAt, dailyId(game, date)].slice(-LOOKS_REMEMBERED),
  });
}

/** Shows the places at once. A second query then stores missing grades, which reruns the first. */
function useGradedLater<Value>(
  query: Query<Value>,
  inputs: unknown[],
  game: DailyId,
  dates: string[],
) {
  const loaded = useQuery(query, inputs);
  const shown = Boolean(loaded.value);
  const [from = "", to = from] = [dates[0], dates.at(-1)];
  useQuery(async (data) => shown && resultsBetween(data, game, from, to, true), [shown]);
  return loaded;
}

export const useDay = (game: DailyId, date: string) =>
  useGradedLater(
    async (data) => ({
      rows: await standingsOn(data, { game, date }),
      played: await hasFinished(data, game, date),
      revealed: await isRevealed(data, game, date),
    }),
    [memory.value.lookedAt],
    game,
    [date],
  );

export const useWeek = (game: DailyId, date: string) =>
  useGradedLater((data) => weekTable(data, game, date), [today.value], game, weekOf(date));

export const useMonth = (game: DailyId, month: string) =>
  useGradedLater((data) => monthTable(data, game, month), [today.value], game, endsOf(month));

export const useCrowned = (game: DailyId, date: string): number[] =>
  useQuery((data) => crowned(data, game, date), [today.value]).value ?? [];

export const useAllTime = (game: DailyId) =>
  useQuery((data) => allTimeTable(data, game), [today.value]);

export const useRivalry = (game: DailyId, friend: number) =>
  useQuery((data) => rivalryWith(data, game, friend), [today.value]);

/** A day's standings with their share codes. Second results and practice games are left out. */
export function useDayTablePost(title: string, rows: Standing[]) {
  const counting = rows.filter((row) => row.place || row.unranked === "hinted");
  return usePost(
    async (data, signing) => {
      const lines = counting.map((row) => {
        const name = postedName(row, signing.nickname);
        const skill = typeof row.skill === "number" && `🧠${row.skill}`;
        const line = `${row.place ? `${row.place}.` : "–"} ${name}: ${resultText(row.result)}`;
        return { person: row.person, codes: [row.code], line: dotted(line, skill, marksText(row)) };
      });
      const messages = await data.engine.ask("messages.table", { title, lines, signing });
      return { text: messages.map(({ text }) => text).join("\n\n"), carried: null };
    },
    [rows],
  );
}

/** Text with a link to the site, and no share codes. */
export const usePlainPost = (lines: (nickname: string) => string[], inputs: unknown[]) =>
  usePost(
    ({ engine }, { nickname, site }) =>
      engine.ask("messages.without_codes", { lines: lines(nickname), site }),
    inputs,
  );
