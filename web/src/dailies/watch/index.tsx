import { Emblem } from "../../games/clock/emblem";
import type { DailyUi } from "../daily-ui";

export const watch: DailyUi = { Emblem };
