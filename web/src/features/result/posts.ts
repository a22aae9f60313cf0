// The words of a finished game's message, and of the day's. The engine adds the link.

import type { GameState, Summary } from "#generated/contract";
import type { Data } from "../../data/data";
import { dailiesOn } from "../../data/derived/history";
import { countedGame } from "../../data/games";
import { markSent } from "../../data/people";
import { DAILIES, gameInfo, isWatch } from "../../engine/constants";
import { Failure } from "../../engine/failure";
import {
  dotted,
  formatName,
  gameNameOn,
  markedName,
  marksOf,
  nameAtTable,
  namedScore,
  postedDay,
  resultParts,
  resultText,
  seatName,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { useOverview } from "../../ui/status";
import { usePost } from "../post/post";
import { finalScores } from "./finished-game";
import { seatNote } from "./party-words";

function watchmakerText({ game }: GameState, { date, watchmaker, result }: Summary): string {
  if (!date || !watchmaker) return "";
  const { measure } = gameInfo(game);
  const { n, rest } = resultParts(game, watchmaker);
  // Without the numbers that decided, it would read as a tie.
  const close = n === result?.[measure] && rest !== resultParts(game, result).rest;
  return t(`result.watchmaker.${measure}`, { n }) + (close ? ` (${rest})` : "");
}

function linesOf(state: GameState, summary: Summary): string[] {
  const { seats, variant, format } = state.setup;
  const scores = finalScores(state).map((score, seat) => {
    const [name, note] = [markedName(seatName(seats, seat)), seatNote(state, seat)];
    return `${seat === state.winner ? "🏆 " : ""}${namedScore(name, score)}${note && ` (${note})`}`;
  });
  const result = summary.result && [resultText(summary.result), watchmakerText(state, summary)];
  const kind =
    state.date ?? dotted(!isWatch(variant) && t(`variant.${variant}`), formatName(format));
  return [
    dotted("Dice O’Clock", nameAtTable(summary.game, variant), kind),
    dotted(
      result ? result.filter(Boolean).join("; ") : scores.join(", "),
      ...marksOf(state, markedName),
    ),
  ];
}

async function gameOf(data: Data, id: string) {
  const game = await countedGame(data, id);
  if (!game) throw new Failure("missing");
  return game;
}

export const useGamePost = (state: GameState, summary: Summary) =>
  usePost(
    async (data, signing) =>
      data.engine.ask("messages.game", {
        game: await gameOf(data, state.id),
        lines: linesOf(state, summary),
        signing,
      }),
    [summary],
    async (data) =>
      !state.date && summary.result && markSent(data, [state.setup.seed ?? ""].filter(Boolean)),
  );

/** Every finished daily of a date. */
export function useDayPost(date: string) {
  const { runs } = useOverview();
  return usePost(
    async (data, signing) => {
      const finished = await dailiesOn(data, date);
      const games = finished.map(async (summary) => {
        const [name, result] = [gameNameOn(summary.game, date), summary.result ?? {}];
        return {
          game: await gameOf(data, summary.id),
          line: dotted(`${name}: ${resultText(result)}`, ...marksOf(summary)),
          short_line: `${name}: ${resultParts(summary.game, result).main}`,
        };
      });
      const title = `Dice O’Clock ${postedDay(date)}`;
      const given = { title, score_label: t("score.day"), date, runs, signing };
      return data.engine.ask("messages.day", { ...given, games: await Promise.all(games) });
    },
    [date, runs],
    async (data) => {
      const isWhole = (await dailiesOn(data, date)).length === DAILIES.length;
      if (isWhole && date === data.clock().today) data.local.memory.set({ sharedDay: date });
    },
  );
}
