import { useMemo } from "preact/hooks";
import type { DailyId, Group, Table } from "#generated/contract";
import { addDays } from "../../browser/dates";
import { today } from "../../browser/today";
import type { Data, Query } from "../../data/data";
import { hasFinished } from "../../data/derived/history";
import {
  allTimeTable,
  type Counted,
  endsOfPeriod,
  periodTable,
  rivalryWith,
  weekWinners,
} from "../../data/derived/periods";
import { resultsBetween, standingsOn } from "../../data/derived/results";
import { chosenRoster, groupOfLinks, rosterOf } from "../../data/groups";
import { memory } from "../../data/preferences";
import type { Arrival } from "../../data/transfer/reading";
import { dailyId } from "../../engine/constants";
import type { Load } from "../../ui/loading";
import { useQuery } from "../../ui/services";
import { type Period, periodTitle } from "./table-words";

export { endsOfPeriod };

const LOOKS_REMEMBERED = 100;
const NOBODY: number[] = [];

/** A game's review shows its dice, so it stays closed until the player has played or chooses to look. */
const isRevealed = async (data: Data, game: DailyId, date: string): Promise<boolean> =>
  memory.value.lookedAt.includes(dailyId(game, date)) || hasFinished(data, game, date);

export function reveal(game: DailyId, date: string): void {
  memory.set({
    lookedAt: [...memory.value.lookedAt, dailyId(game, date)].slice(-LOOKS_REMEMBERED),
  });
}

/** Answers at once. A second query then stores missing grades, which reruns the first. */
function useGradedLater<Value>(
  query: Query<Value>,
  inputs: unknown[],
  game: DailyId | null,
  ends: [string, string] | null,
): Load<Value> {
  const loaded = useQuery(query, inputs);
  const due = loaded.value && ends;
  const grading = useQuery(
    async (data) => void (due && (await resultsBetween(data, game, ...due, true))),
    [Boolean(due)],
  );
  return grading.error ? { ...grading, value: undefined } : loaded;
}

export const useGameDay = (game: DailyId, date: string) =>
  useGradedLater(
    async (data) => ({
      rows: await standingsOn(data, { game, date }, false, await chosenRoster(data)),
      played: await hasFinished(data, game, date),
      revealed: await isRevealed(data, game, date),
    }),
    [memory.value.lookedAt],
    game,
    [date, date],
  );

/** The table on show. While it is not `graded` its places may move, so it is not posted. */
export interface ShownTable extends Table {
  period: Period;
  /** Any date within the period. */
  date: string;
  /** The period in words, without the group's name. */
  title: string;
  /** Null is everyone. */
  group: Group | null;
  /** Whether the period's last day has passed. */
  over: boolean;
  /** The winners of this week if it is over, and otherwise of the week before. */
  crowned: number[];
  counted?: Counted | null;
}

/**
 * Of the chosen group, or of the one that a `link` belongs to. A component that uses it needs the
 * period and the date in its key.
 */
export function useShownTable(period: Period, date: string, link?: Arrival): Load<ShownTable> {
  const rosterIn = async (data: Data) =>
    link ? rosterOf(data, await groupOfLinks(data, link)) : chosenRoster(data);
  const ends = period === "all" ? null : endsOfPeriod(period, date);
  const loaded = useGradedLater(
    async (data) => {
      const roster = await rosterIn(data);
      const group = roster.groups.find(({ id }) => id === roster.only) ?? null;
      const table =
        period === "all" ? allTimeTable(data, roster) : periodTable(data, roster, period, date);
      return { ...(await table), group };
    },
    [today.value],
    null,
    ends,
  );
  const { value } = loaded;
  const over = Boolean(ends && ends[1] < today.value);
  const weekBefore = addDays(period === "day" ? date : today.value, -7);
  // It may have a week to grade, which the table's own results go ahead of.
  const crown = useQuery(
    async (data) => {
      if (!value?.graded) return undefined;
      const roster = await rosterIn(data);
      return { group: roster.only, people: await weekWinners(data, roster, weekBefore) };
    },
    [weekBefore, value?.graded],
  ).value;
  const earlier = crown && crown.group === (value?.group?.id ?? null) ? crown.people : NOBODY;
  const title = periodTitle(period, date);
  const shown = useMemo(() => {
    const crowned = value && period === "week" && over ? value.winners : earlier;
    return value && { ...value, period, date, title, over, crowned };
  }, [value, title, over, earlier]);
  return { ...loaded, value: shown };
}

export const useRivalry = (friend: number) =>
  useQuery((data) => rivalryWith(data, friend), [today.value]);
