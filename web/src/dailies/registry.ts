import type { DailyId } from "#generated/contract";
import * as modules from ".";
import type { DailyUi } from "./daily-ui";

/** A daily that the engine lists and `index.ts` does not is a type error here. */
const uis: Record<DailyId, DailyUi> = modules;

export const dailyUi = (daily: DailyId): DailyUi => uis[daily];
