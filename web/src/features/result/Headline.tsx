// The top of a result: what a player would ask first.

import type { GameState, Summary } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { dotted, resultParts } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Face, sittersOf } from "../../ui/Face";
import { useOverview } from "../../ui/status";
import { remarkOnResult } from "../table/remarks";
import { SeatName } from "../table/Seats";
import { finalScores, rivalText } from "./finished-game";

const CONFETTI = Array.from({ length: 22 }, (_, piece) => piece);

function Trophy({ state, cheered }: { state: GameState; cheered: boolean }) {
  const { Trophy: Frame } = gameUi(state.game);
  const { seats } = state.setup;
  const seat = seats.length > 1 ? state.winner : 0;
  if (seat === null) return null;
  const face = <Face look={sittersOf(seats)[seat]} />;
  return (
    <div class="trophy" aria-hidden="true">
      {Frame ? <Frame>{face}</Frame> : face}
      {cheered &&
        CONFETTI.map((piece) => <i key={piece} class="confetti" style={{ "--piece": piece }} />)}
    </div>
  );
}

export function SoloResult({ state, summary }: { state: GameState; summary?: Summary }) {
  const { main, rest } = resultParts(state.game, state.results[0] ?? {});
  const { Recap, finish } = gameUi(state.game);
  const isBest = useOverview().best.some(({ id }) => id === state.id) && summary !== undefined;
  return (
    <>
      <Trophy state={state} cheered={isBest} />
      <div class="headline" role="status">
        <h2>{main}</h2>
        <p class="good">{finish(state)}</p>
        <p class="small muted">{dotted(rest, summary && rivalText(summary))}</p>
        {isBest && (
          <p class="record">
            {t("result.record", { variant: t(`variant.${state.setup.variant}`) })}
          </p>
        )}
      </div>
      {Recap && <Recap state={state} />}
    </>
  );
}

export function Podium({ state }: { state: GameState }) {
  const { winner, setup, tally } = state;
  const sitters = sittersOf(setup.seats);
  const scores = finalScores(state);
  const { Recap, tell } = gameUi(state.game);
  const name = (seat: number): string => sitters[seat]?.name ?? "";
  const order = [...sitters.keys()].sort(
    (a, b) => Number(b === winner) - Number(a === winner) || (scores[b] ?? 0) - (scores[a] ?? 0),
  );
  const ending = state.events.at(-1);
  const cheered = winner !== null && !setup.seats[winner]?.bot;
  const remark = remarkOnResult(state);
  return (
    <>
      <Trophy state={state} cheered={cheered} />
      <div class="headline" role="status">
        <p class={cheered ? "good" : "muted"}>
          {t(winner === null ? "result.over" : "result.winner")}
        </p>
        <h2>{winner === null ? t("result.draw") : name(winner)}</h2>
        <p class="small muted">{ending && tell(ending, name, setup.variant)}</p>
      </div>
      {Recap && <Recap state={state} />}
      <ol class="podium">
        {order.map((seat) => (
          <li
            key={seat}
            class={seat === winner ? "chip current" : "chip"}
            style={{ "--seat": sitters[seat]?.colour }}
          >
            <Face look={sitters[seat]} /> <SeatName name={name(seat)} />{" "}
            <b class="score">{scores[seat]}</b>{" "}
            {state.games_won && <small>{t("result.games", { n: scores[seat] ?? 0 })}</small>}
          </li>
        ))}
      </ol>
      {tally && (
        <p class="centred small brass">
          {t("result.tally", {
            wins: order.map((seat) => `${name(seat)} ${tally[seat]}`).join(", "),
          })}
        </p>
      )}
      {remark && (
        <p class="bubble">
          <Face look={sitters[remark.seat]} /> <span class="unseen">{name(remark.seat)}:</span>{" "}
          <q>{remark.text}</q>
        </p>
      )}
    </>
  );
}
