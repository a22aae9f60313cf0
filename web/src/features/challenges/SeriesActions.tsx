import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Series } from "#generated/contract";
import { t } from "../../i18n/sentences";
import { Problem } from "../../ui/Loaded";
import { href } from "../../ui/routes";
import { Preview, SendFooter, usePosting } from "../post/Posting";
import { QrButton, useQrDialog } from "../post/QrCode";
import { TakeThere } from "../post/TakeThere";
import { useBeginning } from "../table/begin";
import { legToPlay, useSeriesPost } from "./series-data";

interface ActionsProps {
  series: Series;
  /** Wraps all but the buttons. */
  fold?(posts: ComponentChildren): ComponentChildren;
}

/** What the player can do next in a series of their own: send, play on, or take revenge. */
export function SeriesActions({ series, fold = (posts) => posts }: ActionsProps) {
  // The buttons stay where they are once it is sent, or a second tap would begin a revenge.
  const [answered] = useState(series.unsent.length > 0);
  const { stage, revenge, best_of, legs } = series;
  const posting = usePosting(useSeriesPost(series), true);
  const qr = useQrDialog(posting.post, t("series.bestOf", { n: best_of }));
  // Anyone may answer a first game, so its code has a screen with the podium.
  const toQr =
    best_of > 1 ? qr.button : <QrButton to={{ screen: "challenge", id: series.first }} />;
  const beginning = useBeginning();
  const waiting = legToPlay(series);
  const code = legs.at(-1)?.results[0]?.code ?? "";
  const onward = (kind: string) => {
    if (!revenge) {
      return (
        <a class={kind} href={href({ screen: "new", way: "link" })}>
          {t("series.new")}
        </a>
      );
    }
    const longer = best_of < 5 && revenge.best_of === 5;
    return (
      <button type="button" class={kind} onClick={() => beginning.revenge(code, revenge)}>
        {t("series.revenge")}{" "}
        <small>{longer ? t("series.makeItFive") : t("series.leg", { n: revenge.number })}</small>
      </button>
    );
  };
  const playOn = waiting && (
    <button
      type="button"
      class="button primary"
      onClick={() => beginning.answer(waiting.code, true)}
    >
      {t("series.nextLeg")}
    </button>
  );
  const finished = stage === "finished" || stage === "open";
  const sending =
    stage === "sent" ? (legs.length > 1 ? "revenge" : "challenge") : answered ? "answer" : "score";
  return (
    <>
      {fold(
        <>
          {finished && answered && revenge && (
            <p class="small muted centred">{t("series.revengeNote")}</p>
          )}
          <Preview posting={posting} title={t("share.title")} testId="share-text" />
          {posting.post.value?.carried && <TakeThere link={posting.post.value.carried} />}
        </>,
      )}
      <Problem error={beginning.error} />
      <SendFooter
        posting={posting}
        label={t(`series.send.${sending}`)}
        main={playOn || (finished && !answered && onward("button primary"))}
        second={finished && answered && onward("button")}
        otherWay={toQr}
      />
      {qr.shown}
    </>
  );
}
