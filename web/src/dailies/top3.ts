import { Emblem } from "../games/top3/emblem";
import type { DailyUi } from "./daily-ui";

export const top3: DailyUi = { Emblem };
