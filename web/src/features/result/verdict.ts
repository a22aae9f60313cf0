import type { Verdict } from "#generated/contract";
import { personName, unbroken } from "../../i18n/format";
import { t } from "../../i18n/sentences";

export function verdictText({ friend, outcome, unit, margin: n, won_on_skill }: Verdict): string {
  // "By one attempt" takes another case than "one attempt" in some languages.
  const margin = unbroken(
    unit === "attempts" ? t("verdict.attempts", { n }) : t(`unit.${unit}`, { n }),
  );
  if (!friend) return t(`verdict.watchmaker.${outcome}`, { margin });
  const key = won_on_skill && outcome !== "won" ? (`${outcome}.skill` as const) : outcome;
  return t(`verdict.${key}`, { name: personName(friend), margin });
}

export const verdictTone = ({ outcome, won_on_skill }: Verdict): string =>
  outcome === "won"
    ? "verdict good"
    : outcome === "drawn" || won_on_skill
      ? "verdict brass"
      : "verdict";
