import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Review, ReviewStep } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { amountText } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { botAvatar } from "../../ui/avatars";
import { Face } from "../../ui/Face";
import type { RouteTo } from "../../ui/routes";
import { RetryLink } from "./RetryLink";

interface MistakeProps {
  review: Review;
  step: ReviewStep;
  route: RouteTo<"review">;
  /** Tells two links to one second try apart. */
  place?: string;
  /** More that would give the answer away. */
  children?: ComponentChildren;
}

/** The position comes first, so that the choice can be made again before its answer is seen. */
export function Mistake({ review, step, route, place, children }: MistakeProps) {
  const [answered, setAnswered] = useState(false);
  const { Picture, coach } = gameUi(review.game);
  const { advice } = step;
  if (!advice || !coach) return null;
  const [best, played] = [coach.moveName(advice.best), coach.moveName(step.move)];
  const amount = amountText(advice.unit, step.cost);
  return (
    <>
      {Picture && (
        <Picture
          scene={step.before}
          setup={review.setup}
          best={answered ? advice.best : undefined}
        />
      )}
      <RetryLink class="button primary" to={{ ...route, step: `${step.number + 1}` }} place={place}>
        {t("retry.action")}
      </RetryLink>
      <details onToggle={(event) => setAnswered(event.currentTarget.open)}>
        <summary class="small">{t("review.showAnswer")}</summary>
        <div class="remark">
          <Face avatar={botAvatar("watchmaker")} />
          <p>
            {t(`review.mistake.${advice.unit}`, { best, played, amount })}{" "}
            {advice.reason && coach.explain(advice.reason)}
          </p>
        </div>
        {children}
      </details>
    </>
  );
}
