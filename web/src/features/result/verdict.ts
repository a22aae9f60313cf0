import type { Margin, Verdict } from "#generated/contract";
import { personName, unbroken } from "../../i18n/format";
import { t } from "../../i18n/sentences";

/** It has sentences of its own, since "by one attempt" needs another grammatical case. */
export const marginText = ({ unit, margin: n }: Margin): string =>
  unbroken(t(`verdict.${unit}`, { n }));

function comparison(verdict: Verdict): string {
  const { friend, outcome, won_on_skill } = verdict;
  const margin = marginText(verdict);
  if (!friend) return t(`verdict.watchmaker.${outcome}`, { margin });
  const key = won_on_skill && outcome !== "won" ? (`${outcome}.skill` as const) : outcome;
  return t(`verdict.${key}`, { name: personName(friend), margin });
}

export function verdictText(verdict: Verdict): string {
  if (verdict.counts) return comparison(verdict);
  const name = verdict.friend ? personName(verdict.friend) : t("bot.watchmaker");
  return t(`verdict.hinted.${verdict.outcome}`, { name, margin: marginText(verdict) });
}

export function verdictTone({ outcome, won_on_skill, counts }: Verdict): string {
  if (!counts) return "verdict";
  if (outcome === "won") return "verdict good";
  return outcome === "drawn" || won_on_skill ? "verdict brass" : "verdict";
}
