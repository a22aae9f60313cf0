import type { GameState } from "#generated/contract";
import { t } from "../../../i18n/sentences";
import { href } from "../../../ui/routes";
import { canBeCorrected } from "../sheet-game";

/** From a result to its score sheet. */
export function SheetLink({ state }: { state: GameState }) {
  const { game, id } = state;
  return (
    <a class="button" data-testid="score-sheet" href={href({ screen: "sheet", game, id })}>
      {t(canBeCorrected(state) ? "sheet.correct" : "sheet.short")}
    </a>
  );
}
