import type { LeadingUnit, Margin, OwnPlace, Verdict } from "#generated/contract";
import { personName, unbroken } from "../../i18n/format";
import { t } from "../../i18n/sentences";

/** It has sentences of its own, since "by one attempt" needs another grammatical case. */
export const marginText = ({ unit, margin: n }: Margin): string =>
  unbroken(t(`verdict.${unit}`, { n }));

export function verdictText(verdict: Verdict): string {
  const name = verdict.friend ? personName(verdict.friend) : t("bot.watchmaker");
  return t(`verdict.${verdict.says}`, { name, margin: marginText(verdict) });
}

export const tieBreakText = ({ tie_break }: Verdict, leading: LeadingUnit): string =>
  tie_break ? t(leading === "attempts" ? "verdict.byPoints" : "verdict.byRolls", tie_break) : "";

export function dayPlaceText({ place, of, shared, lead }: OwnPlace): string {
  if (place > 1) return t("score.place", { place, of });
  if (shared) return t("score.lead.shared");
  return lead ? t("score.lead", { n: lead }) : t("score.lead.narrow");
}

export function verdictTone({ outcome, won_on_skill, counts }: Verdict): string {
  if (!counts) return "verdict";
  if (outcome === "won") return "verdict good";
  return outcome === "drawn" || won_on_skill ? "verdict brass" : "verdict";
}
