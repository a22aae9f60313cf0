import { freshSeed } from "../browser/entropy";
import { today } from "../browser/today";
import { ask } from "../engine/client";
import { GAMES, gameFacts } from "../engine/facts";
import type { Review, Summary, Table } from "../engine/types";
import { dateText, resultText, seatName } from "../i18n/format";
import { t } from "../i18n/language";
import { LuckAndCost, Mistake, WorthChart } from "../review/parts";
import { freshGame, summaryOf } from "../store/games";
import { standingsFor } from "../store/league";
import { digest } from "../store/profile";
import { begin } from "../table/begin";
import { gameUi } from "../table/game-ui";
import { UndoButton } from "../table/MoveButton";
import type { Session } from "../table/session";
import { marksOf, NewDay } from "../table/TableScreen";
import { Countdown } from "../ui/Countdown";
import { Loaded, Problem } from "../ui/Loaded";
import { useAction, useLoad } from "../ui/load";
import { OnwardTile } from "../ui/OnwardTile";
import { Screen } from "../ui/Screen";
import { InstallOffer } from "./InstallOffer";
import { finalScores, rivalText, Share } from "./Share";
import { Standings } from "./Standings";

export function ResultScreen({ session }: { session: Session }) {
  const table = session.table.value;
  const { id, record, date, setup } = table;
  const loaded = useLoad(async () => {
    const summary = await summaryOf(id, record);
    const review = table.reviewable ? await ask("review", { source: { record } }) : null;
    return { summary, review, standings: setup.seed ? await standingsFor(setup.seed) : [] };
  }, [record]);
  const title = [t(`${table.game}.name`), date && dateText(date)].filter(Boolean).join(" · ");
  return (
    <Screen title={title} note={marksOf(table).join(" · ")} class="result">
      <NewDay table={table} />
      {setup.seats.length > 1 ? (
        <Podium table={table} />
      ) : (
        <SoloResult table={table} summary={loaded.value?.summary} />
      )}
      <Loaded from={loaded}>
        {({ summary, review, standings }) => (
          <>
            {review && <Glimpse review={review} />}
            <Onwards session={session} />
            {standings.some((row) => !row.me) && <Standings rows={standings} />}
            {table.mode === "daily" && <NextDaily after={table.game} />}
            <InstallOffer />
            <Share
              table={table}
              summary={summary}
              main={!date && <Again table={table} class="button primary" />}
            />
          </>
        )}
      </Loaded>
    </Screen>
  );
}

/** Today's other challenge if it is still to play, and the time until tomorrow's. */
function NextDaily({ after }: { after: string }) {
  const next = GAMES.find((game) => game !== after && !digest.value.games[game]?.days[today.value]);
  return (
    <>
      {next && (
        <OnwardTile href={`#/daily/${next}`} title={t(`${next}.today`)} note={t(`${next}.pitch`)} />
      )}
      <Countdown />
    </>
  );
}

function SoloResult({ table, summary }: { table: Table; summary?: Summary }) {
  const { measure } = gameFacts(table.game);
  const { [measure]: n, ...rest } = table.results[0] ?? {};
  const isRecord = summary && digest.value.records[table.setup.variant]?.id === table.id;
  return (
    <div class="headline" role="status">
      <p class="good">{gameUi(table.game).finish(table)}</p>
      <h2>{t(`unit.${measure}`, { n })}</h2>
      <p class="muted">
        {[resultText(rest), summary && rivalText(summary)].filter(Boolean).join(" · ")}
      </p>
      {isRecord && <p class="record">{t("result.record")}</p>}
    </div>
  );
}

function Podium({ table }: { table: Table }) {
  const { seats } = table.setup;
  const { winner } = table;
  const scores = finalScores(table);
  const { SeatDetail, tell } = gameUi(table.game);
  const name = (seat: number): string => seatName(seats, seat);
  const order = [...seats.keys()].sort(
    (a, b) => Number(b === winner) - Number(a === winner) || (scores[b] ?? 0) - (scores[a] ?? 0),
  );
  const ending = table.events.at(-1);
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
            <SeatDetail table={table} seat={seat} />
          </li>
        ))}
      </ol>
    </>
  );
}

/** The review in brief, where the table had one person at it. */
function Glimpse({ review }: { review: Review }) {
  const people = review.setup.seats.flatMap((seat, place) => (seat.bot ? [] : [place]));
  const [seat = 0] = people;
  const account = review.accounts[seat];
  if (people.length !== 1 || !account) return null;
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

function Again({ table, class: kind }: { table: Table; class: string }) {
  const { record, game, date, setup } = table;
  const action = useAction();
  const again = (): Promise<void> =>
    begin(
      date
        ? ask("new_practice", { game, date, ...freshGame() })
        : ask("rematch", { record, seed: freshSeed(), ...freshGame() }),
    );
  if (action.error) return <Problem error={action.error} />;
  return (
    <button type="button" class={kind} onClick={() => action.busy || action.run(again)}>
      {t(date ? "result.practise" : setup.seats.length > 1 ? "result.rematch" : "result.again")}
    </button>
  );
}

function Onwards({ session }: { session: Session }) {
  const table = session.table.value;
  const { id, game, date, setup } = table;
  return (
    <div class="row">
      {table.reviewable && (
        <a class="button" href={`#/review/game/${id}`}>
          {t("review.title")}
        </a>
      )}
      {date && <Again table={table} class="button" />}
      {gameUi(game).Sheet && (
        <a class="button" href={`#/sheet/${game}/${id}`}>
          {t("sheet.short")}
        </a>
      )}
      {setup.real_dice && <UndoButton session={session} />}
    </div>
  );
}
