import { Emblem } from "../games/clock/emblem";
import { t } from "../i18n/sentences";
import type { DailyUi } from "./daily-ui";

export const clock: DailyUi = { Emblem, brief: () => t("clock.brief"), lesson: "clock" };
