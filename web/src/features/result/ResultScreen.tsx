import "./result.css";
import type { GameId, GameState, Review, Summary } from "#generated/contract";
import { today } from "../../browser/today";
import { gameUi } from "../../games/registry";
import { UndoButton } from "../../games/shared/MoveButton";
import { dateText, dotted, gameName, marksOf, resultParts, seatName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Countdown } from "../../ui/Countdown";
import { Loaded, Problem } from "../../ui/Loaded";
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
import { finalScores, rivalText, useFinishedGame, useSameDice } from "./finished-game";
import { Share } from "./Share";

export function ResultScreen({ state, onUndo }: { state: GameState; onUndo(): void }) {
  const { game, date, setup } = state;
  const finished = useFinishedGame(state);
  const sameDice = useSameDice(state);
  const title = dotted(gameName(game), date && dateText(date));
  return (
    <Screen title={title} note={dotted(...marksOf(state))} class="result">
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
            <Onwards state={state} onUndo={onUndo} />
            <Problem error={sameDice.error} onRetry={sameDice.retry} />
            {sameDice.value?.some((row) => !row.me) && <Standings rows={sameDice.value} />}
            {state.mode === "daily" && <NextDaily after={game} />}
            <InstallOffer />
            <Share
              state={state}
              summary={summary}
              main={!date && <Again state={state} class="button primary" />}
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

function SoloResult({ state, summary }: { state: GameState; summary?: Summary }) {
  const { main, rest } = resultParts(state.game, state.results[0] ?? {});
  const isBest = useOverview().best.some(({ id }) => id === state.id);
  return (
    <div class="headline" role="status">
      <p class="good">{gameUi(state.game).finish(state)}</p>
      <h2>{main}</h2>
      <p class="muted">{dotted(rest, summary && rivalText(summary))}</p>
      {summary && isBest && <p class="record">{t("result.record")}</p>}
    </div>
  );
}

function Podium({ state }: { state: GameState }) {
  const { seats } = state.setup;
  const { winner } = state;
  const scores = finalScores(state);
  const { SeatDetail, tell } = gameUi(state.game);
  const name = (seat: number): string => seatName(seats, seat);
  const order = [...seats.keys()].sort(
    (a, b) => Number(b === winner) - Number(a === winner) || (scores[b] ?? 0) - (scores[a] ?? 0),
  );
  const ending = state.events.at(-1);
  return (
    <>
      <div class="headline" role="status">
        <p class={winner === null || seats[winner]?.bot ? "muted" : "good"}>
          {t(winner === null ? "result.over" : "result.winner")}
        </p>
        <h2>{winner === null ? t("result.draw") : name(winner)}</h2>
        <p class="muted">{ending && tell(ending, name)}</p>
      </div>
      <ol class="podium">
        {order.map((seat) => (
          <li key={seat} class={seat === winner ? "seat current" : "seat"}>
            <span class="name">{name(seat)}</span> <b class="score">{scores[seat]}</b>
            {SeatDetail && <SeatDetail state={state} seat={seat} />}
          </li>
        ))}
      </ol>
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
        <WorthChart {...{ review, seat, account }} />
        {costliest ? (
          <Mistake game={review.game} step={costliest} />
        ) : (
          <p class="good">{t("review.flawless")}</p>
        )}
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

function Onwards({ state, onUndo }: { state: GameState; onUndo(): void }) {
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
      {setup.real_dice && <UndoButton onUndo={onUndo} />}
    </div>
  );
}
