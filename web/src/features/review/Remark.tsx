import type { ComponentChildren } from "preact";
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

/** Whether a decision missed or saw a watch's idea. Its position explains why. */
function AboutTheIdea({ game, step }: { game: GameId; step: ReviewStep }) {
  const { when, coach } = gameUi(game);
  if (!step.advice || !coach) return null;
  const move = coach.moveName(step.advice.best);
  return (
    <p>
      <b class={step.cost ? "bad" : "good"}>{capitalised(when(step.before))}.</b>{" "}
      {t(step.cost ? "review.idea.missed" : "review.idea.seen", { move })}
    </p>
  );
}

export const REMARK = "card remark small opens";

/** The inside of a link with the class `REMARK`. */
export const Remarking = ({
  action,
  children,
}: {
  action: string;
  children: ComponentChildren;
}) => (
  <>
    <Face avatar={botAvatar("watchmaker")} />
    <div>
      {children}
      <b class="brass">{action}</b>
    </div>
    <Icon name="next" />
  </>
);

/** The Watchmaker's remark under a result. It offers one decision for a second try. */
export function Remark({ id, review }: { id: string; review: Review }) {
  const account = review.own_seat !== null && review.accounts[review.own_seat];
  if (!account) return null;
  const step = review.remark ?? account.costliest[0];
  const game = { of: "game", key: id } as const;
  if (!step) {
    if (account.departure !== null) return null;
    return (
      <a class={REMARK} href={href({ screen: "review", ...game })}>
        <Remarking action={t("review.lookBack")}>
          <p>{t(review.exact ? "review.flawless" : "review.flawless.estimate")}</p>
        </Remarking>
      </a>
    );
  }
  const Said = review.remark ? AboutTheIdea : MistakeCost;
  return (
    <RetryLink class={REMARK} to={{ ...game, step: `${step.number + 1}` }}>
      <Remarking action={t(step.cost ? "retry.action" : "review.idea.open")}>
        <Said game={review.game} step={step} />
        {!review.exact && <small class="muted">{t("review.anEstimate")} </small>}
      </Remarking>
    </RetryLink>
  );
}
