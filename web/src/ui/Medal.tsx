import "./medal.css";
import type { DaysMedal } from "#generated/contract";
import { t } from "../i18n/sentences";

/**
 * The only number that a medal bears is the skill. Each metal has a rim of its own, so that colour
 * alone does not tell them apart.
 */
export function Medal({ medal, skill }: Pick<DaysMedal, "medal"> & Partial<DaysMedal>) {
  return (
    <span class={`medal ${medal}`} aria-hidden="true">
      {skill ?? "★"}
    </span>
  );
}

/** What a medal shows, for a screen reader. */
export const medalText = ({ medal, skill }: DaysMedal): string =>
  t(`medal.${medal}`) + (skill === null ? "" : `, ${t("grade.skill")} ${skill}`);
