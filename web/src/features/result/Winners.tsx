// The top of a result for several seats.

import type { GameState } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { t } from "../../i18n/sentences";
import { Face, namedAvatarsOf } from "../../ui/Face";
import { Name } from "../../ui/Name";
import { remarkOnResult } from "../table/remarks";
import { SeatName } from "../table/Seats";
import { finalScores } from "./finished-game";
import { Trophy } from "./Trophy";

export function Winners({ state }: { state: GameState }) {
  const { winner, setup, tally } = state;
  const avatars = namedAvatarsOf(setup.seats);
  const scores = finalScores(state);
  const { Recap, Trophy: Frame, tell } = gameUi(state.game);
  const name = (seat: number): string => avatars[seat]?.name ?? "";
  const order = [...avatars.keys()].sort(
    (a, b) => Number(b === winner) - Number(a === winner) || (scores[b] ?? 0) - (scores[a] ?? 0),
  );
  const ending = state.events.at(-1);
  const cheered = winner !== null && !setup.seats[winner]?.bot;
  const remark = remarkOnResult(state);
  return (
    <>
      <div class="laurels winner">
        <Trophy {...{ state, Frame }} cheer={cheered ? "victory" : undefined} />
      </div>
      <div class="headline" role="status">
        <p class={cheered ? "verdict good" : "muted"}>
          {t(winner === null ? "result.over" : "result.winner")}
        </p>
        <h2>{winner === null ? t("result.draw") : <Name>{name(winner)}</Name>}</h2>
        <p class="small muted">{ending && tell(ending, name, setup.variant)}</p>
      </div>
      {Recap && <Recap state={state} />}
      <ol class={order.length > 4 ? "winners many" : "winners"}>
        {order.map((seat) => (
          <li
            key={seat}
            class={seat === winner ? "chip current" : "chip"}
            style={{ "--seat": avatars[seat]?.colour }}
          >
            <Face avatar={avatars[seat]} /> <SeatName name={name(seat)} />{" "}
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
          <Face avatar={avatars[remark.seat]} /> <span class="unseen">{name(remark.seat)}:</span>{" "}
          <q>{remark.text}</q>
        </p>
      )}
    </>
  );
}
