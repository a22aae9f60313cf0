import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameState } from "#generated/contract";
import { calm } from "../../data/preferences";
import { gameUi } from "../../games/registry";
import { seatName } from "../../i18n/format";
import { t } from "../../i18n/sentences";

const COUNT_MS = 450;

/** The text is always the true score. The count runs on an overlay. */
function Score({ value, testId }: { value: number; testId?: string }) {
  const element = useRef<HTMLElement>(null);
  const previous = useRef(value);
  useLayoutEffect(() => {
    const [from, data] = [previous.current, element.current?.dataset];
    previous.current = value;
    if (!data || from >= value || calm.peek()) return;
    const start = performance.now();
    let frame = 0;
    const count = (): void => {
      const share = (performance.now() - start) / COUNT_MS;
      if (share < 1) data.counting = String(Math.round(from + (value - from) * share));
      else delete data.counting;
      if (share < 1) frame = requestAnimationFrame(count);
    };
    count();
    return () => {
      cancelAnimationFrame(frame);
      delete data.counting;
    };
  }, [value]);
  return (
    <b ref={element} class="score" data-testid={testId}>
      {value}
    </b>
  );
}

function SeatCard({ state, seat, current }: { state: GameState; seat: number; current: boolean }) {
  const { SeatDetail } = gameUi(state.game);
  return (
    <div class={current ? "seat current" : "seat"}>
      <span class="name">
        {current && state.scores.length > 1 && <span class="unseen">{t("table.toMove")} </span>}
        {seatName(state.setup.seats, seat)}
      </span>
      <Score value={state.scores[seat] ?? 0} testId={current ? "score" : undefined} />
      {SeatDetail && <SeatDetail state={state} seat={seat} />}
    </div>
  );
}

/** Two players have a card each. With more, the mover has the card and everyone has a chip. */
export function Seats({ state }: { state: GameState }) {
  const { seats } = state.setup;
  const mover = state.to_move ?? state.winner ?? 0;
  const crowd = seats.length > 2;
  const passed = seats.filter((seat) => !seat.bot).length > 1;
  return (
    <div class={`seats${crowd ? " crowd" : ""}${passed ? " passed-round" : ""}`}>
      {(crowd ? [mover] : [...seats.keys()]).map((seat) => (
        <SeatCard key={seat} state={state} seat={seat} current={seat === mover} />
      ))}
      {crowd && (
        <ol class="chips" aria-label={t("setup.players")}>
          {seats.map((_, seat) => (
            <li key={seat} class={seat === mover ? "current" : ""} title={seatName(seats, seat)}>
              <span class="name">{seatName(seats, seat)}</span>{" "}
              <Score value={state.scores[seat] ?? 0} />
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
