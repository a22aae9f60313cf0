import { settings } from "../browser/settings";
import type { Table } from "../engine/types";
import { t } from "../i18n/language";
import { gameUi } from "./game-ui";
import { botToMove, type Session } from "./session";

/** The button that hurries a bot, or rolls through turns with nothing to decide. */
export function Pace({ table, session }: { table: Table; session: Session }) {
  const rolling = session.rollingOn.value;
  const { fastBots } = settings.value;
  const drags = !table.setup.real_dice && gameUi(table.game).drags?.(table.view);
  const bot = botToMove(table) && !rolling;
  if (!bot && !drags && !rolling) return null;
  const label = bot ? (fastBots ? "slower" : "faster") : rolling ? "interrupt" : "rollOn";
  return (
    <button
      type="button"
      class="button pace"
      data-key="KeyA"
      onClick={() => (bot ? settings.set({ fastBots: !fastBots }) : session.rollUntilChoice())}
    >
      {t(`table.${label}`)}
    </button>
  );
}
