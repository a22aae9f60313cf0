import type { GameState } from "#generated/contract";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { layFlat, offersFlat } from "./flat";

export function FlatOffer({ state }: { state: GameState }) {
  if (!offersFlat(state)) return null;
  return (
    <button
      type="button"
      class="flat-offer"
      data-testid="flat-offer"
      onClick={() => layFlat(state, true)}
    >
      <Icon name="flat" />
      <span>
        <b>{t("table.flat.lay")}</b> <small>{t("table.flat.offer")}</small>
      </span>
    </button>
  );
}
