import "./result.css";
import { useLayoutEffect } from "preact/hooks";
import type { GameId, GameState, Review } from "#generated/contract";
import { shieldLastTap } from "../../browser/tap-shield";
import { today } from "../../browser/today";
import { gameUi } from "../../games/registry";
import { UndoButton } from "../../games/shared/MoveButton";
import { dateText, dotted, gameName, marksOf } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Countdown } from "../../ui/Countdown";
import { Face } from "../../ui/Face";
import { Loaded, Problem } from "../../ui/Loaded";
import { botLook } from "../../ui/looks";
import { OnwardTile } from "../../ui/OnwardTile";
import { href } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import { useOverview } from "../../ui/status";
import { Standings } from "../friends/Standings";
import { LuckAndCost, Mistake, WorthChart } from "../review/parts";
import { InstallOffer } from "../settings/InstallOffer";
import { useBeginning } from "../table/begin";
import { NewDay } from "../table/NewDay";
import { unplayed } from "../today/dailies";
import { useFinishedGame, useSameDice } from "./finished-game";
import { Podium, SoloResult } from "./Headline";
import { Share } from "./Share";

interface ResultProps {
  state: GameState;
  /** Whether the result has taken the table's place by itself. */
  justEnded: boolean;
  onUndo(): void;
}

export function ResultScreen({ state, justEnded, onUndo }: ResultProps) {
  const { game, date, setup } = state;
  useLayoutEffect(() => (justEnded ? shieldLastTap("steady") : undefined), []);
  const finished = useFinishedGame(state);
  const sameDice = useSameDice(state);
  const title = dotted(gameName(game), date && dateText(date));
  return (
    <Screen
      title={title}
      note={dotted(...marksOf(state))}
      class={justEnded ? "result just-ended" : "result"}
    >
      <NewDay state={state} />
      {setup.seats.length > 1 ? (
        <Podium state={state} />
      ) : (
        <SoloResult state={state} summary={finished.value?.summary} />
      )}
      <Loaded from={finished}>
        {({ summary, review }) => (
          <>
            {review && <Glimpse review={review} />}
            <Onwards state={state} />
            <Problem error={sameDice.error} onRetry={sameDice.retry} />
            {sameDice.value?.some((row) => !row.me) && <Standings rows={sameDice.value} />}
            {state.mode === "daily" && <NextDaily after={game} />}
            <InstallOffer />
            <Share
              state={state}
              summary={summary}
              main={
                setup.real_dice ? (
                  <UndoButton onUndo={onUndo} />
                ) : (
                  !date && <Again state={state} class="button primary" />
                )
              }
            />
          </>
        )}
      </Loaded>
    </Screen>
  );
}

/** Today's other challenge if it is still to play, and the time until tomorrow's. */
function NextDaily({ after }: { after: GameId }) {
  const game = unplayed(useOverview(), today.value).find((other) => other !== after);
  return (
    <>
      {game && (
        <OnwardTile
          to={{ screen: "daily", game }}
          title={t(`${game}.today`)}
          note={t(`${game}.pitch`)}
        />
      )}
      <Countdown />
    </>
  );
}

/** The review in brief, where the table had one person at it. */
function Glimpse({ review }: { review: Review }) {
  const seat = review.own_seat;
  const account = seat !== null && review.accounts[seat];
  if (!account) return null;
  const [costliest] = account.costliest;
  return (
    <>
      <LuckAndCost unit={review.unit} account={account} />
      <div class="card stack small">
        <div class="remark">
          <Face look={botLook("watchmaker")} />
          {costliest ? (
            <Mistake game={review.game} step={costliest} />
          ) : (
            <p class="good">{t("review.flawless")}</p>
          )}
        </div>
        <WorthChart {...{ review, seat, account }} />
        {!review.exact && <p class="muted">{t("estimate")}</p>}
      </div>
    </>
  );
}

function Again({ state, class: kind }: { state: GameState; class: string }) {
  const { error, again } = useBeginning();
  const several = state.setup.seats.length > 1;
  if (error) return <Problem error={error} />;
  return (
    <button type="button" class={kind} onClick={() => again(state)}>
      {t(state.date ? "result.practise" : several ? "result.rematch" : "result.again")}
    </button>
  );
}

function Onwards({ state }: { state: GameState }) {
  const { id, game, date, setup } = state;
  return (
    <div class="row">
      {state.reviewable && (
        <a class="button" href={href({ screen: "review", of: "game", key: id })}>
          {t("review.title")}
        </a>
      )}
      {date && <Again state={state} class="button" />}
      {gameUi(game).Sheet && (
        <a class="button" href={href({ screen: "sheet", game, id })}>
          {t("sheet.short")}
        </a>
      )}
      {setup.real_dice && <Again state={state} class="button primary" />}
    </div>
  );
}
