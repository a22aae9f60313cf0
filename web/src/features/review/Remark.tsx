import type { Review } from "#generated/contract";
import { t } from "../../i18n/sentences";
import { botAvatar } from "../../ui/avatars";
import { Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { href } from "../../ui/routes";
import { MistakeCost } from "./parts";
import { RetryLink } from "./RetryLink";

/** The Watchmaker's remark under a result. It offers the costliest mistake for a second try. */
export function Remark({ id, review }: { id: string; review: Review }) {
  const account = review.own_seat !== null && review.accounts[review.own_seat];
  if (!account) return null;
  const [costliest] = account.costliest;
  const game = { of: "game", key: id } as const;
  const face = <Face avatar={botAvatar("watchmaker")} />;
  if (!costliest) {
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
  return (
    <RetryLink class="card remark small opens" to={{ ...game, step: `${costliest.number + 1}` }}>
      {face}
      <div>
        <MistakeCost game={review.game} step={costliest} />
        <b class="brass">{t("retry.action")}</b>
      </div>
      <Icon name="next" />
    </RetryLink>
  );
}
