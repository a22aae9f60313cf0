import "./review.css";
import { useState } from "preact/hooks";
import type { Account, Person, Review, ReviewStep } from "#generated/contract";
import { isWatch } from "../../engine/constants";
import { gameUi } from "../../games/registry";
import {
  amountText,
  capitalised,
  dailyName,
  dotted,
  nameAtTable,
  namedScores,
  personName,
  resultText,
  seatName,
  variantName,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf } from "../../ui/Face";
import { Choice } from "../../ui/fields";
import { Grades } from "../../ui/Grades";
import { Loaded } from "../../ui/Loaded";
import { href, type RouteTo } from "../../ui/routes";
import { Card, Screen } from "../../ui/Screen";
import { Mistake } from "./Mistake";
import { LuckAndCost } from "./parts";
import { leftBy } from "./RetryLink";
import { type ReviewSource, useReview } from "./reviewing";
import { Stepper } from "./Stepper";

export function ReviewScreen({ route }: { route: RouteTo<"review"> }) {
  const loaded = useReview(route);
  const { review, friend } = loaded.value ?? {};
  const game =
    review &&
    (review.daily && review.date
      ? dailyName(review.daily, review.date)
      : nameAtTable(review.game, review.setup.variant));
  return (
    <Screen title={t("review.title")} note={dotted(friend && personName(friend), game)}>
      <Loaded from={loaded} refusal={t("review.none")}>
        {(found) => (
          <Report {...found} review={withFriendSeated(found.review, friend)} route={route} />
        )}
      </Loaded>
    </Screen>
  );
}

/** A code's game has a nameless seat, which would pass for the player's. */
function withFriendSeated(review: Review, friend: Person | undefined): Review {
  if (!friend) return review;
  const own = { name: personName(friend), animal: avatarOf(friend)?.portrait };
  const seats = review.setup.seats.map((seat) => ({ ...seat, ...own }));
  return { ...review, setup: { ...review.setup, seats } };
}

/** The seat whose second try the player is back from, or else the first person's. */
function openingSeat({ accounts, setup }: Review, key: string): number {
  const tried = Number(leftBy(key)?.to.step) - 1;
  const seat = accounts.findIndex(({ mistakes }) => mistakes.includes(tried));
  return Math.max(0, seat < 0 ? setup.seats.findIndex((own) => !own.bot) : seat);
}

/** The opening sentence: the result, what was expected, and the engine's verdict. */
function lead({ unit, results, exact, left }: Review, account: Account): string {
  const start = t(`unit.${unit}`, { n: account.figures.start });
  if (account.departure !== null)
    return t("review.lead.departed", { start, end: amountText(unit, account.result) });
  const verdict = account.verdict === "gifts" && left.length ? "leaving" : account.verdict;
  const opening =
    unit === "chance"
      ? t(`review.lead.${account.result === 1 ? "won" : account.result ? "drawn" : "lost"}`, {
          start,
        })
      : exact
        ? t("review.lead.solo", { result: amountText(unit, results[0]?.[unit] ?? 0), start })
        : `${resultText(results[0] ?? {})}:`;
  return `${opening} ${t(`review.verdict.${verdict}`)}`;
}

/** Whether somebody left while this account was still open. */
const sawLeaving = ({ left, accounts }: Review, { departure }: Account): boolean =>
  left.some((seat) => (accounts[seat]?.departure ?? 0) < (departure ?? Infinity));

interface ReportProps {
  source: ReviewSource;
  review: Review;
  friend: Person | undefined;
  route: RouteTo<"review">;
}

function Report({ source, review, friend, route }: ReportProps) {
  const id = route.of === "game" ? route.key : undefined;
  const { seats, seed, variant } = review.setup;
  const [seat, setSeat] = useState(openingSeat(review, route.key));
  const name = friend && personName(friend);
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
      <p class="lead">
        {name && `${name}: `}
        {lead(review, account)}
      </p>
      {account.skill !== null && (
        <Grades skill={account.skill} luck={account.luck_score ?? 0} name={name} />
      )}
      <LuckAndCost unit={review.unit} account={account} />
      <ul class="card points">
        {account.accuracy !== null && (
          <li>
            {t("review.accuracy", { ...account, percent: Math.floor(account.accuracy * 100) })}
          </li>
        )}
        {account.figures.gifts > 0 && (
          <li>
            {t(sawLeaving(review, account) ? "review.gifts.leaving" : "review.gifts", {
              amount: t(`unit.${review.unit}`, { n: account.figures.gifts }),
            })}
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
      <Stepper {...{ source, review, seat, account, route }} />
      <div class="row">
        {isWatch(variant) ? (
          <a class="button" href={href({ screen: "cabinet", watch: variant })}>
            {variantName(variant)}
          </a>
        ) : (
          <a class="button" href={href({ screen: "strategy", game: review.game })}>
            {t("nav.strategy")}
          </a>
        )}
        {id && seed && (
          <a class="button" href={href({ screen: "fairness", game: review.game, id })}>
            {t("nav.fairness")}
          </a>
        )}
      </div>
    </>
  );
}

interface CostlyProps extends Pick<ReportProps, "review" | "route"> {
  title: string;
  step: ReviewStep;
}

function Costly({ title, review, step, route }: CostlyProps) {
  const { seats } = review.setup;
  const scores = namedScores(step.before.scores, (own) => seatName(seats, own), step.before.left);
  return (
    <Card title={title}>
      <p class="small muted">
        {dotted(capitalised(gameUi(review.game).when(step.before)), seats.length > 1 && scores)}
      </p>
      <Mistake {...{ review, step, route }} />
    </Card>
  );
}
