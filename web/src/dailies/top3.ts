import { Emblem } from "../games/top3/emblem";
import { t } from "../i18n/sentences";
import type { DailyUi } from "./daily-ui";

export const top3: DailyUi = { Emblem, brief: () => t("top3.brief"), lesson: "top3" };
