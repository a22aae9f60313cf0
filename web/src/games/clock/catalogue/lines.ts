// A watch's rules in words, each with its own numbers.

import type { Rules } from "#generated/watches";
import { anyOf } from "../../../i18n/format";
import { t } from "../../../i18n/sentences";
import type { Rule } from "./marks";
import { bonusesOf, laddersOf, ravinesOf, stretchText, twinsOf, twinsPair } from "./rules";

export function finishLine({ target, window }: Rules): string {
  if (window === null) return t("clock.line.open", { target });
  return window
    ? t("clock.line.zone", { target, last: target + window })
    : t("clock.line.exact", { target });
}

function bonusLine(rules: Rules): string {
  const all = bonusesOf(rules);
  const [first, last] = [all[0], all.at(-1)];
  if (!first || !last) return "";
  const bonuses = all.map(({ bonus }) => bonus).join(", ");
  return first === last
    ? t("clock.line.bonus", first)
    : t("clock.line.bonuses", { first: first.roll, last: last.roll, bonuses });
}

function twinLine(rules: Rules): string {
  const [hour, twin] = twinsOf(rules)[0] ?? [];
  if (!hour || !twin) return "";
  return t(twinsPair(rules) ? "clock.line.twin.opposite" : "clock.line.twin.next", { hour, twin });
}

/** The finish, then each rule that the watch has. */
export function linesOf(rules: Rules): { rule: Rule; text: string }[] {
  const { fatal, doublers, minus } = rules;

  const ladders = laddersOf(rules).map(([foot, top]) => t("clock.line.climb", { foot, top }));
  // The word joiner keeps a range on one line.
  const ravines = ravinesOf(rules).map((own) => stretchText(own).replace("–", "–\u2060"));
  const lines: Record<Rule, string | false | 0> = {
    finish: finishLine(rules),
    ladder: ladders.length && t("clock.line.ladder", { ladders: ladders.join(", ") }),
    ravine: ravines.length && t("clock.line.ravine", { ravines: ravines.join(", ") }),
    lifebuoy: rules.spare && t("clock.line.lifebuoy"),
    twin: twinLine(rules),
    minus: minus.length && t("clock.line.minus", { hours: anyOf(minus) }),
    bell: doublers.length && t("clock.line.bell", { hours: anyOf(doublers) }),
    bonus: bonusLine(rules),
    cracked: fatal.length && t("clock.line.cracked", { hours: anyOf(fatal) }),
  };
  return Object.entries(lines).flatMap(([rule, text]) =>
    text ? { rule: rule as Rule, text } : [],
  );
}
