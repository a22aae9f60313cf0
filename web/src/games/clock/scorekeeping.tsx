import "./scorekeeping.css";
import type { Types } from "#generated/games/clock";
import { t } from "../../i18n/sentences";
import type { ScorekeepingUi } from "../shared/game-ui";
import { suddenDeathName } from "./words";

export const scorekeeping: ScorekeepingUi<Types> = {
  turnName: ({ part, row }, { setup }) =>
    part ? suddenDeathName(setup.variant) : t("clock.turn", { n: row }),
  partName: (part, { setup }) => (part ? suddenDeathName(setup.variant) : ""),
  entryName: (entry) => (entry === "stop" ? t("clock.move.stop") : entry),
  Entry: ({ entry, onKey }) => <b class={`serif ${onKey ? "key-face" : "flat-d12"}`}>{entry}</b>,
};
