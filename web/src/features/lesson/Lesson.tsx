// A game's lesson: its real table, on positions that the engine played at build time.

import "./lesson.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameId } from "#generated/contract";
import { GAMES } from "../../engine/constants";
import { gameUi } from "../../games/registry";
import type { LessonUi } from "../../games/shared/game-ui";
import { MoveButton } from "../../games/shared/MoveButton";
import { gameName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { NotFound } from "../../ui/NotFound";
import { useHeading } from "../../ui/Screen";
import { useKeptFocus, useShortcuts } from "../table/input";
import { Mute } from "../table/Mute";
import { useOffered } from "./Offer";
import { Teacher } from "./Teacher";
import { dailyOf, leaveLesson, noteOrigin, wasInvited } from "./visit";
import { useWalk } from "./walk";

export function Lesson({ game = GAMES[0] as GameId }: { game?: GameId }) {
  const { lesson } = gameUi(game);
  return lesson ? <Taught {...{ game, lesson }} /> : <NotFound />;
}

function Taught({ game, lesson }: { game: GameId; lesson: LessonUi }) {
  const ui = gameUi(game);
  const { step, spoken, held, controls } = useWalk(ui, lesson.steps);
  const { state, part } = step;
  const title = game === GAMES[0] ? t("teacher.title") : gameName(game);
  const heading = useHeading(title);
  const isNew = useOffered(game);
  const left = useRef(false);
  useLayoutEffect(noteOrigin, []);
  useShortcuts();
  useKeptFocus(false);
  // Going back takes a moment, in which a second tap would go back further.
  const leave = (skips: boolean): void => {
    if (!left.current) leaveLesson(game, skips && !isNew);
    left.current = true;
  };
  const parts = Math.max(...lesson.steps.map((own) => own.part)) + 1;
  const over = !controls.offered.length;
  const daily = !wasInvited() && dailyOf(game);
  const onward = over ? { ...controls, offered: ["next"], onMove: () => leave(false) } : controls;
  return (
    <main class={`screen lesson ${game}`}>
      <div class="bar spread">
        <span
          class="lesson-marks"
          role="img"
          aria-label={t("teacher.part", { n: part + 1, parts })}
        >
          {Array.from({ length: parts }, (_, own) => (
            <i key={own} class={own <= part ? "reached" : undefined} />
          ))}
        </span>
        <h1 ref={heading} tabIndex={-1}>
          {title}
          {lesson.Gauges && state.to_move !== null && (
            <small class="muted"> {ui.when(state, state.setup.variant)}</small>
          )}
        </h1>
        <Mute />
        <button type="button" class="button skip" onClick={() => leave(true)}>
          {t("teacher.skip")}
        </button>
      </div>
      <div class={held ? "stage held" : "stage"}>
        <div>
          <ui.Stage {...{ state, controls }} />
        </div>
      </div>
      <Teacher
        words={lesson.words(spoken)}
        status={ui.status(spoken.state)}
        target={controls.tumble || !step.says ? undefined : lesson.target(spoken)}
      >
        {lesson.Gauges && <lesson.Gauges state={state} />}
      </Teacher>
      <fieldset
        class="moves"
        tabIndex={-1}
        aria-label={t("table.moves")}
        aria-busy={controls.busy}
        data-held={held ? "" : undefined}
      >
        {onward.offered.includes("next") ? (
          <MoveButton controls={onward} move="next" class="button primary" testId="next">
            {t(!over ? "next" : daily ? `${daily}.today` : "teacher.play")}
          </MoveButton>
        ) : (
          <ui.Moves {...{ state, controls }} />
        )}
      </fieldset>
    </main>
  );
}
