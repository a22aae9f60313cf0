// Home's hero once every daily is played: the day's message, and after that the next star.

import { useLayoutEffect, useRef } from "preact/hooks";
import { shieldLastTap } from "../../browser/tap-shield";
import { today } from "../../browser/today";
import { memory } from "../../data/preferences";
import { isWatch } from "../../engine/constants";
import { WatchFace } from "../../games/clock/catalogue/WatchFace";
import { capitalised } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Countdown } from "../../ui/Countdown";
import { Problem } from "../../ui/Loaded";
import { Medal } from "../../ui/Medal";
import { href } from "../../ui/routes";
import { useOverview } from "../../ui/status";
import { earnedOn, STARS_A_WATCH, useCabinet, WATCHES } from "../cabinet/cabinet-data";
import { testText } from "../cabinet/words";
import { usePosting } from "../post/Posting";
import { Hero } from "../today/Hero";
import { useDayPicture } from "./DayPicture";
import { useOwnPlace } from "./finished-game";
import { useDayPost } from "./posts";
import { dayPlaceText } from "./verdict";

/** What follows the sharing. With every star earned, that is a friend to challenge. */
function useOnward() {
  const cabinet = useCabinet();
  const watch = cabinet.next;
  if (watch && isWatch(watch)) {
    return {
      caps: t("cabinet.nextStar"),
      title: t(`variant.${watch}`),
      aim: `${capitalised(testText(earnedOn(cabinet, [watch])))}.`,
      picture: (
        <span class="emblem days-watch" aria-hidden="true">
          <WatchFace watch={watch} />
        </span>
      ),
      link: { href: href({ screen: "cabinet", watch }), "data-testid": "next-star" },
      action: t("done.forTheStar"),
    };
  }
  const stars = { n: earnedOn(cabinet, WATCHES), of: WATCHES.length * STARS_A_WATCH };
  return {
    title: t("done.allStars"),
    aim: t("cabinet.stars", stars),
    picture: <Medal medal="gold" />,
    link: { href: href({ screen: "new", way: "link" }) },
    action: t("done.challenge"),
  };
}

export function DayDone() {
  const date = today.value;
  const { post, shownAt, questionOf, outcomeOf, send } = usePosting(useDayPost(date));
  const picture = useDayPicture(date);
  const medal = useOverview().medals[date];
  const own = useOwnPlace(date);
  const following = useOnward();
  const onward = memory.value.sharedDay === date ? following : undefined;
  const sent = outcomeOf("share");
  // The second half of a double tap would land on the link that takes the button's place.
  const wasShared = useRef(Boolean(onward));
  useLayoutEffect(() => void (onward && !wasShared.current && shieldLastTap()), [Boolean(onward)]);
  const told = (sent === "copied" || sent === "refused") && t(`share.${sent}`);
  const actions = (
    <>
      {onward && (
        <a class="button primary makes-room" {...onward.link}>
          {onward.action}
        </a>
      )}
      <button
        type="button"
        class={onward ? "button" : "button primary"}
        disabled={!post.value}
        onClick={() => send("share")}
      >
        {t(onward ? "done.again" : "share.day")}
      </button>
      {picture.button}
    </>
  );
  return (
    <>
      <Hero
        caps={onward?.caps}
        picture={onward?.picture ?? (medal && <Medal medal={medal.medal} />)}
        actions={actions}
      >
        <h2>{onward?.title ?? t("done.title")}</h2>
        <p class="aim" hidden={Boolean(told)}>
          {onward?.aim ?? (own ? dayPlaceText(own) : t("done.ask"))}
        </p>
        <p class={sent === "copied" ? "aim good" : "aim"} role="status">
          {told}
        </p>
        <Countdown />
      </Hero>
      <Problem error={post.error} onRetry={post.retry} />
      {post.value && (
        <pre
          translate={false}
          ref={shownAt(0)}
          class="share-text"
          data-testid="day-text"
          hidden={sent !== "refused"}
          onCopy={post.onSent}
        >
          {post.value.messages[0]?.text}
        </pre>
      )}
      {questionOf("share")}
      {picture.shown}
    </>
  );
}
