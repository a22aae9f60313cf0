import "./review.css";
import { useState } from "preact/hooks";
import type { Account, Review, ReviewStep } from "#generated/contract";
import { gameUi } from "../../games/registry";
import {
  amountText,
  capitalised,
  dailyName,
  dotted,
  gameName,
  namedScores,
  resultText,
  seatName,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { botAvatar } from "../../ui/avatars";
import { Face } from "../../ui/Face";
import { Choice } from "../../ui/fields";
import { Grades } from "../../ui/Grades";
import { Loaded } from "../../ui/Loaded";
import { href, type RouteTo } from "../../ui/routes";
import { Card, Screen } from "../../ui/Screen";
import { LuckAndCost, Mistake } from "./parts";
import { RetryLink } from "./RetryLink";
import { type ReviewSource, useReview } from "./reviewing";
import { Stepper } from "./Stepper";

export function ReviewScreen({ route }: { route: RouteTo<"review"> }) {
  const loaded = useReview(route);
  const review = loaded.value?.review;
  const note =
    review &&
    (review.daily && review.date ? dailyName(review.daily, review.date) : gameName(review.game));
  return (
    <Screen title={t("review.title")} note={note}>
      <Loaded from={loaded}>{(found) => <Report {...found} route={route} />}</Loaded>
    </Screen>
  );
}

/** The opening sentence: the result, what was expected, and the engine's verdict. */
function lead({ unit, results, exact }: Review, account: Account): string {
  const start = t(`unit.${unit}`, { n: account.figures.start });
  const opening =
    unit === "chance"
      ? t(`review.lead.${account.result === 1 ? "won" : account.result ? "drawn" : "lost"}`, {
          start,
        })
      : exact
        ? t("review.lead.solo", { result: amountText(unit, results[0]?.[unit] ?? 0), start })
        : `${resultText(results[0] ?? {})}:`;
  return `${opening} ${t(`review.verdict.${account.verdict}`)}`;
}

interface ReportProps {
  source: ReviewSource;
  review: Review;
  route: RouteTo<"review">;
}

function Report({ source, review, route }: ReportProps) {
  const id = route.of === "game" ? route.key : undefined;
  const { seats, seed } = review.setup;
  const [seat, setSeat] = useState(
    Math.max(
      0,
      seats.findIndex((own) => !own.bot),
    ),
  );
  const account = review.accounts[seat];
  if (!account) return null;
  return (
    <>
      {seats.length > 1 && (
        <Choice
          label={t("setup.players")}
          hideLabel
          options={seats.map((_, place) => String(place))}
          value={String(seat)}
          name={(place) => seatName(seats, Number(place))}
          onChange={(place) => setSeat(Number(place))}
        />
      )}
      <p class="lead">{lead(review, account)}</p>
      {account.skill !== null && <Grades skill={account.skill} luck={account.luck_score ?? 0} />}
      <LuckAndCost unit={review.unit} account={account} />
      <ul class="card points">
        {account.accuracy !== null && (
          <li>
            {t("review.accuracy", { ...account, percent: Math.floor(account.accuracy * 100) })}
          </li>
        )}
        {account.figures.gifts > 0 && (
          <li>
            {t("review.gifts", { amount: t(`unit.${review.unit}`, { n: account.figures.gifts }) })}
          </li>
        )}
        {review.watchmaker && (
          <li>{t("review.watchmaker", { result: resultText(review.watchmaker) })}</li>
        )}
        {review.par && <li>{t("review.par", { result: resultText(review.par) })}</li>}
        {!review.exact && <li>{t(seats.length > 1 ? "estimate" : "estimate.solo")}</li>}
      </ul>
      {account.costliest.map((step, place) => (
        <Costly
          key={step.number}
          title={t(place ? "review.nextCostliest" : "review.costliest")}
          {...{ review, step, route }}
        />
      ))}
      <Stepper {...{ source, review, seat, account }} opening={Number(route.step) || undefined} />
      <div class="row">
        <a class="button" href={href({ screen: "strategy", game: review.game })}>
          {t("nav.strategy")}
        </a>
        {id && seed && (
          <a class="button" href={href({ screen: "fairness", game: review.game, id })}>
            {t("nav.fairness")}
          </a>
        )}
      </div>
    </>
  );
}

interface CostlyProps extends Omit<ReportProps, "source"> {
  title: string;
  step: ReviewStep;
}

/** The position comes first, so that the choice can be made again before its answer is seen. */
function Costly({ title, review, step, route }: CostlyProps) {
  const [answered, setAnswered] = useState(false);
  const { Picture, when } = gameUi(review.game);
  const { setup } = review;
  const scores = namedScores(step.before.scores, (own) => seatName(setup.seats, own));
  return (
    <Card title={title}>
      <p class="small muted">
        {dotted(capitalised(when(step.before)), setup.seats.length > 1 && scores)}
      </p>
      {Picture && (
        <Picture
          scene={step.before}
          setup={setup}
          best={answered ? step.advice?.best : undefined}
        />
      )}
      <RetryLink class="button primary" to={{ ...route, step: `${step.number + 1}` }}>
        {t("retry.action")}
      </RetryLink>
      <details onToggle={(event) => setAnswered(event.currentTarget.open)}>
        <summary class="small">{t("review.showAnswer")}</summary>
        <div class="remark">
          <Face avatar={botAvatar("watchmaker")} />
          <Mistake game={review.game} step={step} />
        </div>
      </details>
    </Card>
  );
}
