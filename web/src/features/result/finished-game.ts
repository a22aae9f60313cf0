import type { GameState, Summary } from "#generated/contract";
import { BASE } from "../../browser/scope";
import type { Data } from "../../data/data";
import { finishGame } from "../../data/games";
import { settings } from "../../data/preferences";
import { markShared, profileOf } from "../../data/profile";
import { standingsOfSeed } from "../../data/standings";
import { gameFacts } from "../../engine/facts";
import { dotted, gameName, marksOf, resultText, seatName } from "../../i18n/format";
import { language, t } from "../../i18n/sentences";
import { useQuery, useServices, useTask } from "../../ui/services";

export const useFinishedGame = ({ id, record, reviewable }: GameState) =>
  useTask(
    async (data) => ({
      summary: await finishGame(data, id, record),
      review: reviewable ? await data.engine.ask("coaching.review", { source: { record } }) : null,
    }),
    [record],
  );

export const useSameDice = ({ setup: { seed } }: GameState) =>
  useQuery(async (data) => (seed ? standingsOfSeed(data, seed) : []), [seed]);

export function rivalText({ game, watchmaker }: Summary): string {
  const { measure } = gameFacts(game);
  return watchmaker ? t(`result.watchmaker.${measure}`, { n: watchmaker[measure] ?? 0 }) : "";
}

export const finalScores = ({ games_won, scores }: GameState): number[] => games_won ?? scores;

/** The first lines of the text to share. The engine adds the emoji line and the link. */
function linesOf(state: GameState, summary: Summary): string[] {
  const { seats, variant } = state.setup;
  const scores = finalScores(state).map(
    (score, seat) => `${seat === state.winner ? "🏆 " : ""}${seatName(seats, seat)} ${score}`,
  );
  const result = summary.result && [resultText(summary.result), rivalText(summary)];
  return [
    dotted("Dice O’Clock", gameName(state.game), state.date ?? t(`variant.${variant}`)),
    dotted(result ? result.filter(Boolean).join("; ") : scores.join(", "), ...marksOf(state)),
  ];
}

export function useShareText(state: GameState, summary: Summary) {
  const { data: now } = useServices();
  const { nickname } = settings.value;
  const compose = async (data: Data) => {
    const { roster } = await profileOf(data);
    const signed = { player: roster.me, nickname, site: BASE };
    const lines = linesOf(state, summary);
    return {
      ...(await data.engine.ask("league.share", { record: state.record, lines, ...signed })),
      nickname,
    };
  };
  // Safari copies only inside the tap, so the text is kept ready, down to the last letter typed.
  const loaded = useQuery(compose, [nickname, language.value, summary]);
  const ready = loaded.value;
  return {
    loaded,
    latest: async () => (ready?.nickname === nickname ? ready : await compose(now)).text,
    onShared: () => void (ready?.code && markShared(now).catch(() => {})),
  };
}
