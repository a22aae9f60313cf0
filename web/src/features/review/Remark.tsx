import type { GameId, Review, ReviewStep } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { capitalised } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { botAvatar } from "../../ui/avatars";
import { Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { href } from "../../ui/routes";
import { MistakeCost } from "./parts";
import { RetryLink } from "./RetryLink";

/** What a decision had to do with a watch's idea, whether it was missed or seen. */
function AboutTheIdea({ game, step }: { game: GameId; step: ReviewStep }) {
  const { when, coach } = gameUi(game);
  if (!step.advice || !coach) return null;
  const { best, reason } = step.advice;
  return (
    <p>
      <b class={step.cost ? "bad" : "good"}>{capitalised(when(step.before))}.</b>{" "}
      {t(step.cost ? "review.idea.missed" : "review.idea.seen", { move: coach.moveName(best) })}{" "}
      {reason && coach.explain(reason)}
    </p>
  );
}

/** The Watchmaker's remark under a result. It offers one decision for a second try. */
export function Remark({ id, review }: { id: string; review: Review }) {
  const account = review.own_seat !== null && review.accounts[review.own_seat];
  if (!account) return null;
  const step = review.remark ?? account.costliest[0];
  const game = { of: "game", key: id } as const;
  const face = <Face avatar={botAvatar("watchmaker")} />;
  if (!step) {
    return (
      <a class="card remark small opens" href={href({ screen: "review", ...game })}>
        {face}
        <div>
          <p>{t(review.exact ? "review.flawless" : "review.flawless.estimate")}</p>
        </div>
        <Icon name="next" />
      </a>
    );
  }
  const Said = review.remark ? AboutTheIdea : MistakeCost;
  return (
    <RetryLink class="card remark small opens" to={{ ...game, step: `${step.number + 1}` }}>
      {face}
      <div>
        <Said game={review.game} step={step} />
        <b class="brass">{t(step.cost ? "retry.action" : "review.idea.open")}</b>
      </div>
      <Icon name="next" />
    </RetryLink>
  );
}
