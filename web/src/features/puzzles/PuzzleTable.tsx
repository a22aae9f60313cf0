// One position on its game's real table: the question, and then the Watchmaker's answer.

import "./puzzle.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameState, Posed, Solution } from "#generated/contract";
import { shieldLastTap } from "../../browser/tap-shield";
import { gameInfo } from "../../engine/constants";
import { gameUi } from "../../games/registry";
import { AT_REST, type Controls } from "../../games/shared/controls";
import { dotted, nameAtTable } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { botAvatar } from "../../ui/avatars";
import { EngineStatus } from "../../ui/EngineStatus";
import { Face, namedAvatarsOf } from "../../ui/Face";
import { Icon, IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { Help } from "../table/Help";
import { useShortcuts } from "../table/input";
import { Mute } from "../table/Mute";
import { Seats } from "../table/Seats";
import { useAnswerNoted } from "./puzzle-data";
import { useNewTwists } from "./twists";

/** In a second try: the move that was made in the game, and the words that mark it. */
interface Played {
  move: string;
  label: string;
}

interface PuzzleTableProps {
  title: string;
  posed: Posed;
  solution: Solution | null | undefined;
  busy: boolean;
  error: Error | undefined;
  /** About a tap that waits for the engine, or was dropped. */
  notice?: string;
  onAnswer(move: string): void;
  /** What the Watchmaker adds to his answer. */
  afterword?: string;
  played?: Played;
  /** The buttons that follow the answer. */
  children: ComponentChildren;
}

export function PuzzleTable(props: PuzzleTableProps) {
  const { title, posed, solution, busy, error, onAnswer, afterword, played, children } = props;
  const { state } = posed;
  const ui = gameUi(state.game);
  const [help, setHelp] = useState(false);
  const [tapped, setTapped] = useState(false);
  const moves = useRef<HTMLFieldSetElement>(null);
  const revealed = tapped && solution;
  useShortcuts();
  const notNoted = useAnswerNoted(posed.puzzle, revealed);
  useLayoutEffect(() => {
    if (!revealed) return;
    // The next button appears where the answer was tapped, so a double tap must not press it.
    shieldLastTap();
    moves.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [Boolean(revealed)]);
  const controls: Controls = {
    ...AT_REST,
    offered: solution || (busy && props.notice) ? [] : state.legal,
    busy,
    onMove(move) {
      setTapped(true);
      onAnswer(move);
    },
  };
  const avatars = namedAvatarsOf(state.setup.seats);
  return (
    <Screen
      title={title}
      note={dotted(
        nameAtTable(state.game, state.setup.variant),
        ui.when(state, state.setup.variant),
        state.setup.format && state.scores.length > 1 && ui.goal?.(state),
      )}
      tools={
        <>
          <Mute />
          <IconButton icon="help" label={t("table.help")} onClick={() => setHelp(true)} />
        </>
      }
      class={`table puzzle ${state.game}${solution ? " solved" : ""}`}
    >
      <div class="race">
        <Seats {...{ state, avatars }} ghosts={[]} />
      </div>
      <div class="stage">
        <div>
          <ui.Stage {...{ state, controls }} />
        </div>
      </div>
      <div class="gauges">{ui.Gauges && <ui.Gauges {...{ state, controls }} />}</div>
      <div class="message" role="status">
        {props.notice && <p>{props.notice}</p>}
        {solution ? (
          <Answer {...{ state, solution, afterword, played }} />
        ) : (
          <Question state={state} />
        )}
      </div>
      <fieldset ref={moves} class="moves" aria-label={t("table.moves")} aria-busy={busy}>
        {solution ? children : <ui.Moves {...{ state, controls }} />}
      </fieldset>
      <div class="alerts">
        <EngineStatus />
        <Problem error={error ?? notNoted} />
      </div>
      {help && <Help state={state} onClose={() => setHelp(false)} />}
    </Screen>
  );
}

const canDraw = (state: GameState): boolean =>
  state.scores.length > 1 && Boolean(gameUi(state.game).coach?.canDraw?.(state));

/** What is asked, what counts, and any twist of the position that the player has not met. */
function Question({ state }: { state: GameState }) {
  const { coach, status } = gameUi(state.game);
  const { measure } = gameInfo(state.game);
  const solo = state.scores.length === 1;
  const twists = useNewTwists(state);
  return (
    <div class="question">
      <p>
        <b class="brass">{t(`puzzles.aim.${solo ? measure : "chance"}`)}</b>{" "}
        {!solo && coach?.situation?.(state)} {canDraw(state) && t("puzzles.draw")}{" "}
        <span class="unseen">{status(state)}</span>
      </p>
      {(twists || solo) && (
        <p class={twists ? "twist" : "muted"}>{twists || t("puzzles.noLuck")}</p>
      )}
    </div>
  );
}

interface Solved {
  state: GameState;
  solution: Solution;
  played?: Played;
}

/** Each move's value, and the engine's reason if it gives one. */
export function Explanation({ state, solution, played }: Solved) {
  const { coach } = gameUi(state.game);
  const { values, unit, exact, reason } = solution;
  const caption = t(`puzzles.values.${canDraw(state) ? "withDraws" : unit}`);
  return (
    <>
      {reason && <p>{coach?.explain(reason)}</p>}
      <dl class={values.length > 2 ? "move-values crowded" : "move-values"}>
        {values.map(({ move, value }, place) => (
          <div key={move} class={place ? "" : "best"}>
            <dt>{coach?.moveName(move)}</dt>{" "}
            <dd class="serif">{t(`unit.${unit}`, { n: value })}</dd>
            {move === played?.move && <dd class="played muted"> {played.label}</dd>}
          </div>
        ))}
      </dl>
      <small class="muted">{dotted(caption, !exact && t("puzzles.estimate"))}</small>
    </>
  );
}

function Answer(props: Solved & { afterword?: string }) {
  const { state, solution, afterword, played } = props;
  const { right, best } = solution;
  const move = gameUi(state.game).coach?.moveName(best) ?? "";
  return (
    <div class="card answer" data-testid="answer">
      <p class={right ? "good" : "bad"}>
        <Face avatar={botAvatar("watchmaker")} /> <Icon name={right ? "check" : "close"} />{" "}
        <b>{right ? `${t("puzzles.right")}!` : t("puzzles.better", { move })}</b>
      </p>
      <Explanation {...{ state, solution, played }} />
      {afterword && <small class="muted">{afterword}</small>}
    </div>
  );
}
