// The bottom of a result: what can be posted, and the main action.

import type { GameState, Summary } from "#generated/contract";
import { today } from "../../browser/today";
import { UndoButton } from "../../games/shared/MoveButton";
import { gameNameOn, pitchOn } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Countdown } from "../../ui/Countdown";
import { Loaded } from "../../ui/Loaded";
import { OnwardTile } from "../../ui/OnwardTile";
import { href } from "../../ui/routes";
import { useOverview } from "../../ui/status";
import { useEarnedLastStar } from "../cabinet/cabinet-data";
import { NextStar } from "../cabinet/NextStar";
import { SeriesActions } from "../challenges/SeriesActions";
import { SeriesCard } from "../challenges/SeriesCard";
import { useSeriesOn } from "../challenges/series-data";
import { Preview, SendFooter, usePosting } from "../post/Posting";
import { TakeThere } from "../post/TakeThere";
import { unplayed } from "../today/dailies";
import { Again } from "./Again";
import { useDayPost, useGamePost } from "./posts";

interface SharingProps {
  state: GameState;
  summary: Summary;
  onUndo(): void;
}

export function Sharing(props: SharingProps) {
  const { mode, date, setup } = props.state;
  if (mode === "daily" && date) return <DaySharing {...props} date={date} />;
  const mayHaveRival = !date && setup.seed && setup.seats.length === 1;
  return mayHaveRival ? <ChallengeSharing {...props} /> : <GameSharing {...props} />;
}

function DaySharing({ state, summary, date }: SharingProps & { date: string }) {
  const day = usePosting(useDayPost(date));
  const game = usePosting(useGamePost(state, summary));
  const overview = useOverview();
  const isTodays = date === today.value;
  const [next] = unplayed(overview, today.value).filter((own) => !isTodays || own !== state.daily);
  const [other] = isTodays ? [] : unplayed(overview, date).filter((own) => own !== state.daily);
  return (
    <>
      {other && (
        <OnwardTile
          to={{ screen: "daily", game: other, date }}
          title={t("result.sameDay", { game: gameNameOn(other, date) })}
          note={pitchOn(other, date)}
        />
      )}
      <Preview posting={day} title={t("share.dayTitle")} testId="day-text" />
      <Preview posting={game} title={t("share.gameOnly")} testId="share-text" />
      {day.post.value?.carried && <TakeThere link={day.post.value.carried} />}
      <Countdown />
      <SendFooter
        posting={day}
        label={t("share.day")}
        main={
          next && (
            <a class="button primary" href={href({ screen: "daily", game: next })}>
              {t(`${next}.today`)}
            </a>
          )
        }
      />
    </>
  );
}

function ChallengeSharing(props: SharingProps) {
  const { mode, setup } = props.state;
  return (
    <Loaded from={useSeriesOn(setup.seed)}>
      {(series) =>
        // A solo game that was sent stays a solo game until somebody answers.
        series && (mode === "challenge" || series.sides.length > 1) ? (
          <>
            {series.legs.length > 1 && <SeriesCard series={series} />}
            <SeriesActions series={series} />
          </>
        ) : (
          <GameSharing {...props} />
        )
      }
    </Loaded>
  );
}

function GameSharing({ state, summary, onUndo }: SharingProps) {
  const posting = usePosting(useGamePost(state, summary));
  const challenges = posting.post.value?.carried && !state.date;
  const leadsOn = useEarnedLastStar(state.id);
  const main = state.setup.real_dice ? (
    <UndoButton onUndo={onUndo} />
  ) : (
    !state.date && (leadsOn ? <NextStar brief /> : <Again state={state} class="button primary" />)
  );
  return (
    <>
      <Preview
        posting={posting}
        title={t(challenges ? "share.challenge" : "share.title")}
        testId="share-text"
      />
      <SendFooter posting={posting} label={t("share.share")} main={main} />
    </>
  );
}
