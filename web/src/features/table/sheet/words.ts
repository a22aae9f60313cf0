import type { GameState, ScoreSheet, SheetCell } from "#generated/contract";
import type { ScorekeepingUi } from "../../../games/shared/game-ui";
import { capitalised, seatName } from "../../../i18n/format";
import { t } from "../../../i18n/sentences";
import type { Correcting } from "../../../play/correcting";

/** What every part of the sheet is given. */
export interface SheetProps {
  state: GameState;
  sheet: ScoreSheet;
  ui: ScorekeepingUi;
  correcting: Correcting;
}

/** Such as "Max, turn 3". */
export const whoseTurn = ({ state, ui }: SheetProps, cell: SheetCell): string =>
  state.scores.length > 1
    ? `${seatName(state.setup.seats, cell.seat)}, ${ui.turnName(cell, state)}`
    : capitalised(ui.turnName(cell, state));

/** Such as "8 · 1, lost". */
export function rollsText({ rolls, bonus, mark }: SheetCell): string {
  const dice = rolls.join("\u00a0· ") + (bonus ? ` ↑${bonus}` : "");
  if (mark === "under_way") return dice ? `${dice} …` : t("sheet.mark.under_way");
  return [dice, mark && t(`sheet.mark.${mark}`)].filter(Boolean).join(", ");
}
