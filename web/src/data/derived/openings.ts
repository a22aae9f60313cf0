import type { DailyId, Preview } from "#generated/contract";
import { openings } from "#generated/openings";
import { variantOn } from "../../engine/constants";

/** A daily before its first move, which the engine made at build time. */
export function openingOf(daily: DailyId, today: string): Preview | undefined {
  const variant = variantOn(daily, today);
  const opening = openings[daily]?.find(({ setup }) => !variant || setup.variant === variant);
  return opening && JSON.parse(JSON.stringify(opening).replaceAll("{date}", today));
}
