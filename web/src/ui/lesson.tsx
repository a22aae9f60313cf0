// The parts that each game's rules and strategy pages are made of.

import type { Unit } from "../engine/types";
import { t } from "../i18n/language";
import { Card } from "./Screen";

/** A list of sentences. What stands before a `|` is the point's name. */
export function Points({ prefix, keys }: { prefix: string; keys: string[] }) {
  return (
    <ul class="points">
      {keys.map((key) => {
        const [name, text] = t(`${prefix}.${key}`).split(" | ");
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

interface ThumbsProps {
  game: string;
  unit: Unit;
  best: number;
  thumbs: Record<string, number>;
  numbers: object;
}

export function Thumbs({ game, unit, best, thumbs, numbers }: ThumbsProps) {
  const amount = (n: number): string => t(`unit.${unit}`, { n });
  return (
    <Card title={t("strategy.thumbs")}>
      <p>{t(`${game}.strategy.intro`, { best: amount(best) })}</p>
      <ol class="points">
        {Object.entries(thumbs).map(([name, mean]) => (
          <li key={name}>
            {t(`${game}.thumb.${name}`, numbers)}
            <small class="muted">
              {t("strategy.cost", { mean: amount(mean), cost: Math.abs(mean - best) })}
            </small>
          </li>
        ))}
      </ol>
    </Card>
  );
}
