import { useState } from "preact/hooks";
import type { Account, Review, ReviewStep } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { isDeparture } from "../../games/shared/seats";
import { story } from "../../games/shared/story";
import { amountIn, amountText, botName, capitalised, dotted, seatName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { IconButton } from "../../ui/Icon";
import type { RouteTo } from "../../ui/routes";
import { Card } from "../../ui/Screen";
import { Mistake } from "./Mistake";
import { MistakeCost, WorthChart } from "./parts";
import { leftBy } from "./RetryLink";
import { type ReviewSource, useReviewStep } from "./reviewing";

interface StepperProps {
  source: ReviewSource;
  review: Review;
  seat: number;
  account: Account;
  route: RouteTo<"review">;
}

const PLACE = "stepper";

export function Stepper({ source, review, seat, account, route }: StepperProps) {
  const left = leftBy(route.key);
  const first = left?.place === PLACE ? left.to.step : 1;
  const last = review.steps.length - 1;
  const within = (wanted: number): number => Math.max(0, Math.min(last, Math.floor(wanted)));
  const [number, setNumber] = useState(within(Number(first) - 1));
  const pick = (wanted: number): void => setNumber(within(wanted));
  const step = useReviewStep(source, number);
  const { Picture } = gameUi(review.game);
  return (
    <Card title={t("review.steps")}>
      <WorthChart
        {...{ review, seat, account }}
        cursor={number + 1}
        onPick={(place) => pick(place - 1)}
      />
      <div class="stepper">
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
        {step?.cost ? (
          <MistakeCost game={review.game} step={step} mover={moverOf(review, step)} />
        ) : (
          step && <StepStory {...{ review, seat, step }} />
        )}
      </div>
      {step?.cost ? (
        <Mistake key={step.number} {...{ review, step, route }} place={PLACE}>
          <StepStory {...{ review, seat, step }} />
        </Mistake>
      ) : (
        step && Picture && <Picture scene={step.after} setup={review.setup} seat={step.seat} />
      )}
    </Card>
  );
}

/** A departure's sentence names the player itself. */
function moverOf({ setup: { seats } }: Review, { seat, stand_in, after }: ReviewStep) {
  if (seats.length === 1 || isDeparture(after.events[0])) return false;
  return stand_in ? botName(stand_in) : seatName(seats, seat);
}

function StepStory({ review, seat, step }: { review: Review; seat: number; step: ReviewStep }) {
  const ui = gameUi(review.game);
  const { seats } = review.setup;
  const name = (place: number): string => seatName(seats, place);
  const luck = review.steps[step.number]?.luck[seat] ?? 0;
  const said = luck > 0 ? "review.stepLucky" : "review.stepUnlucky";
  const felt = amountIn(review.unit, luck) !== 0;
  const amount = amountText(review.unit, Math.abs(luck));
  const lucky = felt && t(seats.length > 1 ? `${said}.seat` : said, { amount, name: name(seat) });
  return (
    <p>
      <b>{dotted(capitalised(ui.when(step.before)), moverOf(review, step))}.</b>{" "}
      {story(ui, step.after, review.setup).text}{" "}
      {step.advice &&
        !step.cost &&
        ui.coach &&
        t("review.wasBest", { move: ui.coach.moveName(step.move) })}{" "}
      {lucky}
    </p>
  );
}
