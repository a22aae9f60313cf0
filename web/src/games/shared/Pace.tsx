import { t } from "../../i18n/sentences";
import type { Controls } from "./controls";

/** The button that hurries a bot, or rolls through turns with nothing to decide. */
export function Pace({ controls, drags = false }: { controls: Controls; drags?: boolean }) {
  const { rollingOn, fastBots } = controls;
  const bot = controls.automatic && !rollingOn;
  if (!controls.automatic && !drags) return null;
  const label = bot ? (fastBots ? "slower" : "faster") : rollingOn ? "interrupt" : "rollOn";
  return (
    <button
      type="button"
      class="button pace"
      data-key="KeyA"
      onClick={bot ? controls.onToggleFastBots : controls.onToggleRollingOn}
    >
      {t(`table.${label}`)}
    </button>
  );
}
