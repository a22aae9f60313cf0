// The bottom of a result: what can be posted, and the main action.

import type { ComponentChildren } from "preact";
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
import { podiumOf, useSeriesOn } from "../challenges/series-data";
import { Preview, SendFooter, usePosting } from "../post/Posting";
import { QrButton } from "../post/QrCode";
import { TakeThere } from "../post/TakeThere";
import { unplayed } from "../today/dailies";
import { Again } from "./Again";
import { useDayPicture } from "./DayPicture";
import { useDayPost, useGamePost } from "./posts";

interface SharingProps {
  state: GameState;
  summary: Summary;
  onUndo(): void;
  /** Folds the posts away with the other details. */
  fold(posts: ComponentChildren): ComponentChildren;
}

export function Sharing(props: SharingProps) {
  const { mode, date, setup } = props.state;
  if (mode === "daily" && date) return <DaySharing {...props} date={date} />;
  const mayHaveRival = !date && setup.seed && setup.seats.length === 1;
  return mayHaveRival ? <ChallengeSharing {...props} /> : <GameSharing {...props} />;
}

/** The way to the next of today's dailies that is still to play. */
function useNextDaily({ daily, date }: GameState) {
  const open = unplayed(useOverview(), today.value);
  const next = open.find((own) => date !== today.value || own !== daily);
  return (
    next && (
      <a class="button primary" href={href({ screen: "daily", game: next })}>
        {t(`${next}.today`)}
      </a>
    )
  );
}

function DaySharing({ state, summary, date, fold }: SharingProps & { date: string }) {
  const day = usePosting(useDayPost(date));
  const game = usePosting(useGamePost(state, summary));
  const picture = useDayPicture(date);
  const overview = useOverview();
  const isTodays = date === today.value;
  const next = useNextDaily(state);
  const [other] = isTodays ? [] : unplayed(overview, date).filter((own) => own !== state.daily);
  return (
    <>
      {fold(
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
        </>,
      )}
      <SendFooter posting={day} label={t("share.day")} main={next} otherWay={picture.button} />
      {picture.shown}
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
          <SeriesActions
            series={series}
            fold={(posts) =>
              props.fold(
                <>
                  {series.legs.length > 1 && <SeriesCard series={series} />}
                  {posts}
                </>,
              )
            }
          />
        ) : (
          <GameSharing {...props} />
        )
      }
    </Loaded>
  );
}

function GameSharing({ state, summary, onUndo, fold }: SharingProps) {
  const posting = usePosting(useGamePost(state, summary));
  const challenges = posting.post.value?.carried && !state.date;
  const toQr = challenges && <QrButton to={podiumOf(state.setup.seed ?? "")} />;
  const leadsOn = useEarnedLastStar(state.id);
  const next = useNextDaily(state);
  const again = leadsOn ? <NextStar brief /> : <Again state={state} class="button primary" />;
  const main = state.setup.real_dice ? <UndoButton onUndo={onUndo} /> : state.date ? next : again;
  return (
    <>
      {fold(
        <Preview
          posting={posting}
          title={t(challenges ? "share.challenge" : "share.title")}
          testId="share-text"
        />,
      )}
      <SendFooter posting={posting} label={t("share.share")} main={main} otherWay={toQr} />
    </>
  );
}
