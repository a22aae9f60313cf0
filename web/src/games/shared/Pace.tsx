import { t } from "../../i18n/sentences";
import { CONTROL } from "../../play/tap-guard";
import type { Controls } from "./controls";
import { Key } from "./MoveButton";

export const hasPace = ({ finishing, hasBots }: Controls): boolean => Boolean(finishing) || hasBots;

/** The button that rolls for the finish, or hurries the bots. */
export function Pace({ controls }: { controls: Controls }) {
  const { finishing, fastBots } = controls;
  if (!hasPace(controls)) return null;
  const label = finishing ? (`finish.${finishing}` as const) : fastBots ? "slower" : "faster";
  const offered = finishing === "offered";
  const unlit = offered && controls.unlit === CONTROL.finish;
  return (
    <button
      type="button"
      class={`button pace${offered ? " offered" : ""}${unlit ? " unlit" : ""}`}
      aria-disabled={offered && controls.blocked === CONTROL.finish}
      data-key="KeyA"
      aria-keyshortcuts="A"
      onClick={finishing ? controls.onToggleFinishing : controls.onToggleFastBots}
    >
      {t(`table.${label}`)}
      <Key code="KeyA" />
    </button>
  );
}
