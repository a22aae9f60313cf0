// The parts that each game's rules and strategy pages are made of.

import type { Unit } from "#generated/contract";
import { type KeyFor, type PlainKey, t } from "../../i18n/sentences";
import { Card } from "../../ui/Screen";

/** A list of sentences. What stands before a `|` is the point's name. */
export function Points({ keys }: { keys: PlainKey[] }) {
  return (
    <ul class="points">
      {keys.map((key) => {
        const [name, text] = t(key).split(" | ");
        return (
          <li key={key}>
            {text ? <b>{name} </b> : name}
            {text}
          </li>
        );
      })}
    </ul>
  );
}

export function Rulings({ keys }: { keys: PlainKey[] }) {
  return (
    <Card title={t("rules.rulings")}>
      <p class="small muted">{t("rules.rulingsNote")}</p>
      <Points keys={keys} />
    </Card>
  );
}

interface ThumbsProps {
  intro: KeyFor<{ best: string }>;
  unit: Unit;
  best: number;
  /** Each rule of thumb, with the mean result of following it. */
  thumbs: [PlainKey, number][];
}

export function Thumbs({ intro, unit, best, thumbs }: ThumbsProps) {
  const amount = (n: number): string => t(`unit.${unit}`, { n });
  return (
    <Card title={t("strategy.thumbs")}>
      <p>{t(intro, { best: amount(best) })}</p>
      <ol class="points">
        {thumbs.map(([key, mean]) => (
          <li key={key}>
            {t(key)}
            <small class="muted own-line">
              {t("strategy.cost", { mean: amount(mean), cost: Math.abs(mean - best) })}
            </small>
          </li>
        ))}
      </ol>
    </Card>
  );
}
