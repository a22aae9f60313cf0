import { useEffect, useRef, useState } from "preact/hooks";
import type { Account, Review, ReviewStep } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { story } from "../../games/shared/story";
import { amountIn, amountText, capitalised, seatName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { IconButton } from "../../ui/Icon";
import { Card } from "../../ui/Screen";
import { Mistake, WorthChart } from "./parts";
import { type ReviewSource, useReviewStep } from "./reviewing";

interface StepperProps {
  source: ReviewSource;
  review: Review;
  seat: number;
  account: Account;
  /** The step to open on and scroll to, from 1. */
  opening?: number;
}

export function Stepper({ source, review, seat, account, opening }: StepperProps) {
  const last = review.steps.length - 1;
  const within = (wanted: number): number => Math.max(0, Math.min(last, Math.floor(wanted)));
  const [number, setNumber] = useState(within((opening ?? 1) - 1));
  const pick = (wanted: number): void => setNumber(within(wanted));
  const step = useReviewStep(source, number);
  const { Picture } = gameUi(review.game);
  const controls = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!opening || !step) return;
    controls.current?.scrollIntoView();
    controls.current?.querySelector("input")?.focus({ preventScroll: true });
  }, [Boolean(step)]);
  return (
    <Card title={t("review.steps")}>
      <WorthChart
        {...{ review, seat, account }}
        cursor={number + 1}
        onPick={(place) => pick(place - 1)}
      />
      <div ref={controls} class="stepper">
        <IconButton icon="back" label={t("review.previous")} onClick={() => pick(number - 1)} />
        <input
          type="range"
          min={1}
          max={last + 1}
          value={number + 1}
          aria-label={t("review.steps")}
          onInput={(event) => pick(event.currentTarget.valueAsNumber - 1)}
        />
        <IconButton icon="next" label={t("review.next")} onClick={() => pick(number + 1)} />
      </div>
      <div class="step-story small" role="status">
        {step && <StepStory review={review} seat={seat} step={step} />}
      </div>
      {step && Picture && (
        <Picture
          scene={step.cost ? step.before : step.after}
          setup={review.setup}
          seat={step.before.to_move ?? 0}
          best={step.cost ? step.advice?.best : undefined}
        />
      )}
    </Card>
  );
}

function StepStory({ review, seat, step }: { review: Review; seat: number; step: ReviewStep }) {
  const ui = gameUi(review.game);
  const { seats } = review.setup;
  const name = (place: number): string => seatName(seats, place);
  const luck = review.steps[step.number]?.luck[seat] ?? 0;
  const said = luck > 0 ? "review.stepLucky" : "review.stepUnlucky";
  const felt = amountIn(review.unit, luck) !== 0;
  const amount = amountText(review.unit, Math.abs(luck));
  return (
    <>
      {step.cost > 0 && <Mistake game={review.game} step={step} />}
      <p>
        <b>
          {capitalised(ui.when(step.before))}
          {seats.length > 1 && ` · ${name(step.before.to_move ?? 0)}`}.
        </b>{" "}
        {story(ui, step.after, review.setup).text}{" "}
        {step.advice &&
          !step.cost &&
          ui.coach &&
          t("review.wasBest", { move: ui.coach.moveName(step.move) })}{" "}
        {felt && t(seats.length > 1 ? `${said}.seat` : said, { amount, name: name(seat) })}
      </p>
    </>
  );
}
