import type { StarProgress } from "#generated/contract";
import { constants } from "../../engine/constants";
import { t } from "../../i18n/sentences";

/** `shelf` and `star` count from 0, here and below. */
export const shelfName = (shelf: number): string => t(`cabinet.shelf.${shelf as 0 | 1 | 2}`);

export function testText(star: number): string {
  const test = constants.star_tests[star];
  return test?.skill ? t("cabinet.test.skill", test) : t("cabinet.test.finish");
}

export const needsText = (progress: StarProgress): string =>
  t(progress.games > 1 ? "cabinet.needs.several" : "cabinet.needs.one", progress);
