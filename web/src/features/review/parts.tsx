// The pieces of a review that the result screen shows too.

import type { Account, GameId, Review, ReviewStep, Unit } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { amountText, capitalised, dotted, unbroken } from "../../i18n/format";
import { numberText, t } from "../../i18n/sentences";
import { LineChart } from "../../ui/charts";
import { Stat } from "../../ui/figures";

export function LuckAndCost({ unit, account }: { unit: Unit; account: Account }) {
  const { luck, cost } = account.figures;
  const figure = (value: number) => {
    const n = Math.abs(value);
    return { value: numberText(n), unit: t(`word.${unit}`, { n }) };
  };
  const lucky = luck >= 0;
  return (
    <div class="row">
      <Stat
        label={t(`review.${lucky ? "lucky" : "unlucky"}.${unit}`)}
        tone={lucky ? "good" : "bad"}
        {...figure(luck)}
      />
      <Stat
        label={t("review.cost")}
        tone={account.mistakes.length ? "bad" : "good"}
        {...figure(cost)}
      />
    </div>
  );
}

interface WorthChartProps {
  review: Review;
  seat: number;
  account: Account;
  cursor?: number;
  onPick?(place: number): void;
}

/** Point n is the expected result after n moves. */
export function WorthChart({ review, seat, account, cursor, onPick }: WorthChartProps) {
  const { unit } = review;
  const steps = review.steps.slice(0, account.departure ?? undefined);
  const worths = [account.start, ...steps.map((step) => step.worth[seat] ?? 0)];
  const pointed = cursor !== undefined && cursor <= steps.length;
  if (!steps.length) return null;
  const scale = unit === "chance" ? 100 : 1;
  const mistakes = account.mistakes.map((number) => ({ place: number + 1, kind: "bad" as const }));
  return (
    <LineChart
      title={t(`review.chart.${unit}`)}
      values={worths.map((worth) => worth * scale)}
      range={unit === "chance" ? [0, scale] : undefined}
      marks={pointed ? [...mistakes, { place: cursor, kind: "cursor" }] : mistakes}
      describe={(value, n) => `${t("review.move", { n })}: ${amountText(unit, value / scale)}`}
      onPick={onPick}
    />
  );
}

interface MistakeCostProps {
  game: GameId;
  step: ReviewStep;
  mover?: string | false;
}

/** It names no move, so that a second try is still a question. */
export function MistakeCost({ game, step, mover }: MistakeCostProps) {
  if (!step.advice) return null;
  const { unit } = step.advice;
  const said = unit === "chance" ? "review.mistakeCost.chance" : "review.mistakeCost";
  return (
    <p>
      <b class="bad">{dotted(capitalised(gameUi(game).when(step.before)), mover)}.</b>{" "}
      {t(said, { amount: unbroken(amountText(unit, step.cost)) })}
    </p>
  );
}
