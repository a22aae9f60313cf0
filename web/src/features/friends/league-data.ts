import type { DailyGameId, Standing } from "#generated/contract";
import { addDays } from "../../browser/dates";
import { BASE } from "../../browser/scope";
import { today } from "../../browser/today";
import type { Data } from "../../data/data";
import { hasFinished } from "../../data/history";
import { memory, settings } from "../../data/preferences";
import { markShared, profileOf } from "../../data/profile";
import { standingsOfDay, standingsOfSeed, standingsOfWeek } from "../../data/standings";
import { dailyId, gameFacts } from "../../engine/facts";
import { useQuery, useServices, useTask } from "../../ui/services";

const LOOKS_REMEMBERED = 100;

/** A day's details are a spoiler until the player has finished it or chooses to look. */
const isRevealed = async (data: Data, game: DailyGameId, date: string): Promise<boolean> =>
  memory.value.lookedAt.includes(dailyId(game, date)) || hasFinished(data, game, date);

export function reveal(game: DailyGameId, date: string): void {
  memory.set({
    lookedAt: [...memory.value.lookedAt, dailyId(game, date)].slice(-LOOKS_REMEMBERED),
  });
}

export const useDay = (game: DailyGameId, date: string) =>
  useQuery(
    async (data) => ({
      rows: await standingsOfDay(data, game, date),
      revealed: await isRevealed(data, game, date),
    }),
    [memory.value.lookedAt],
  );

export const useWeek = (game: DailyGameId, date: string) =>
  useQuery(
    async (data) => {
      const spoiler = !(await isRevealed(data, game, today.value));
      const week = await standingsOfWeek(data, game, date, addDays(today.value, spoiler ? -1 : 0));
      return { week, spoiler: spoiler && week.dates.includes(today.value) };
    },
    [game, date, today.value],
  );

export const useChallenge = (seed: string) => useQuery((data) => standingsOfSeed(data, seed), []);

/** Null for a game that is not solved. */
export const useLuckAndCost = ({ game, code }: Standing) =>
  useTask(
    async ({ engine }) =>
      gameFacts(game).solved ? engine.ask("coaching.figures", { code }) : null,
    [code],
  ).value;

export function useStandingsText(lines: string[], rows: Standing[]) {
  const { data: now } = useServices();
  const loaded = useTask(async (data) => {
    const { roster } = await profileOf(data);
    const signed = { player: roster.me, nickname: settings.value.nickname, site: BASE };
    return data.engine.ask("league.share_standings", { lines, rows, ...signed });
  }, []);
  const onShared = (): void => void (rows.some((row) => row.me) && markShared(now).catch(() => {}));
  return { loaded, onShared };
}
