import type { GameState } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { LanguageProblem } from "../../ui/LanguageProblem";

export function Help({ state, onClose }: { state: GameState; onClose(): void }) {
  const { Rules } = gameUi(state.game);
  return (
    <Dialog title={t("table.help")} onClose={onClose}>
      <LanguageChoice />
      <LanguageProblem />
      <Rules variant={state.setup.variant} />
      <p class="small muted">{t("rules.keys")}</p>
    </Dialog>
  );
}
