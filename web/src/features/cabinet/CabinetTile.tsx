import { dotted } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { OnwardTile } from "../../ui/OnwardTile";
import { earnedOn, STARS_A_WATCH, useCabinet, WATCHES } from "./cabinet-data";

/** Stands for the watches' games among figures that leave them out. */
export function CabinetTile() {
  const cabinet = useCabinet();
  if (!cabinet.watches.length) return null;
  const stars = { n: earnedOn(cabinet, WATCHES), of: WATCHES.length * STARS_A_WATCH };
  return (
    <OnwardTile
      to={{ screen: "cabinet" }}
      title={dotted(t("cabinet.title"), t("cabinet.stars", stars))}
      note={t("cabinet.inStats")}
    />
  );
}
