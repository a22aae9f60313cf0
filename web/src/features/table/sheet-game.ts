import { useMemo, useRef } from "preact/hooks";
import type { GameId, GameState, ScoreSheet } from "#generated/contract";
import { saveCorrection } from "../../data/corrections";
import { openGame } from "../../data/games";
import { hasTable } from "../../engine/constants";
import { gameUi } from "../../games/registry";
import { Correcting } from "../../play/correcting";
import { useQuery, useServices } from "../../ui/services";

export const canBeCorrected = (state: GameState): boolean =>
  state.setup.real_dice && hasTable(state) && Boolean(gameUi(state.game).scorekeeping);

/** The game to fill the sheet with, or none for a blank one. Real dice give it `sheet` too. */
export const useSheetGame = (game: GameId, id: string | undefined) =>
  useQuery(async (data): Promise<{ state?: GameState; sheet?: ScoreSheet }> => {
    const state = id ? await openGame(data, id) : null;
    if (state?.game !== game) return {};
    if (!canBeCorrected(state)) return { state };
    return { state, sheet: await data.engine.ask("sheets.read", { record: state.record }) };
  }, []);

type News = "corrected" | "undone" | "overtaken";

/** A correction belongs to one record. If another tab changes that, it is given up with a word. */
export function useCorrecting({ record }: GameState, { closing }: ScoreSheet) {
  const { data } = useServices();
  const last = useRef<{ correcting?: Correcting; saving?: [string, News] }>({});
  return useMemo(() => {
    const { correcting: before, saving } = last.current;
    const overtaken = before?.proposal.peek() ? "overtaken" : undefined;
    const news: News | undefined = saving?.[0] === record ? saving[1] : overtaken;
    const correcting = new Correcting(data.engine, record, closing, (state, { undoing }) => {
      last.current.saving = [state.record, undoing ? "undone" : "corrected"];
      return saveCorrection(data, state, record, Date.now());
    });
    last.current = { correcting };
    return { correcting, news };
  }, [record]);
}
