import type { GameState } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { t } from "../../i18n/sentences";
import { botAvatar } from "../../ui/avatars";
import { Dialog } from "../../ui/Dialog";
import { Face } from "../../ui/Face";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { LanguageProblem } from "../../ui/LanguageProblem";

interface HelpProps {
  state: GameState;
  racesWatchmaker?: boolean;
  onClose(): void;
}

export function Help({ state, racesWatchmaker, onClose }: HelpProps) {
  const { Rules } = gameUi(state.game);
  return (
    <Dialog title={t("table.help")} onClose={onClose}>
      <LanguageChoice />
      <LanguageProblem />
      {racesWatchmaker && (
        <div class="card remark">
          <Face avatar={botAvatar("watchmaker")} />
          <p>{t("table.watchmaker.note")}</p>
        </div>
      )}
      <Rules variant={state.setup.variant} />
      <p class="small muted">{t("rules.keys")}</p>
    </Dialog>
  );
}
