import type { Types } from "#generated/games/top3";
import { seatName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { href } from "../../ui/routes";
import type { AtTable } from "../shared/game-ui";
import { MoveButton, UndoButton } from "../shared/MoveButton";
import { Pace } from "../shared/Pace";
import { Staircase } from "./Staircase";
import { Joker, RealDiceTray, Tray } from "./Tray";
import { endedRow, type Top3Scene, type Top3State } from "./view";

const RECENT_ATTEMPTS = 5;

export function Stage({ state, controls }: AtTable<Types>) {
  const row = (!controls.tumble && endedRow(state)) || state.view;
  const rescued = controls.fresh && state.events.some((event) => event.type === "rescued");
  return (
    <div class={rescued ? "top3-stage rescued" : "top3-stage"}>
      <Staircase row={row} steps={state.view.steps} />
      {state.setup.real_dice ? (
        <RealDiceTray scene={state} controls={controls} />
      ) : (
        <>
          <Tray scene={state} controls={controls} />
          <Joker scene={state} controls={controls} />
        </>
      )}
    </div>
  );
}

export function Picture({ scene, best }: { scene: Top3Scene; best?: string }) {
  return (
    <div class="top3-stage still">
      <Staircase row={endedRow(scene) ?? scene.view} steps={scene.view.steps} />
      <Tray scene={scene} best={best} />
      {Boolean(scene.view.joker?.face) && <Joker scene={scene} best={best} />}
    </div>
  );
}

/** The latest attempts, as the way to the whole sheet. A crowd sees only the mover's line. */
export function Gauges({ state, controls }: AtTable<Types>) {
  const { view, setup } = state;
  const points = view.sheet.at(-1)?.points ?? [];
  const last = Math.max(
    view.attempt,
    Math.min(view.attempts_each ?? RECENT_ATTEMPTS, RECENT_ATTEMPTS),
  );
  const first = Math.max(0, last - RECENT_ATTEMPTS);
  const attempts = Array.from({ length: last - first }, (_, place) => first + place);
  const seats = points.length > 2 ? [state.to_move ?? 0] : [...points.keys()];
  return (
    <div class="top3-gauges">
      <a
        class="card recent"
        href={href({ screen: "sheet", game: state.game, id: state.count ? state.id : undefined })}
      >
        <span class="unseen">{t("sheet.title")}</span>
        <span class="lines" aria-hidden="true">
          {seats.map((seat) => (
            <span key={seat}>
              <span class="name muted">
                {seats.length > 1 ? seatName(setup.seats, seat) : t("sheet.short")}
              </span>
              {attempts.map((attempt) => (
                <b key={attempt}>{points[seat]?.[attempt] ?? "·"}</b>
              ))}
            </span>
          ))}
        </span>
        <Icon name="next" />
      </a>
      <Pace controls={controls} />
    </div>
  );
}

export function Moves({ state, controls }: AtTable<Types>) {
  const real = state.setup.real_dice;
  const ending = state.legal.includes("end");
  const rescue = ending && !real && state.view.joker;
  const choosing = state.view.rolled.length > 0;
  return (
    <>
      {(real || ending) && (
        <MoveButton controls={controls} move="end" class="button" shortcut="KeyE">
          {t(real ? "top3.nothingHigher" : "top3.move.end")}{" "}
          <small>{ending && t("top3.endsWith", state.view)}</small>
        </MoveButton>
      )}
      {rescue && (
        <MoveButton controls={controls} move="joker" class="button primary">
          {t("top3.jokerFace", { face: rescue.face ?? 0 })}{" "}
          <small>{t("top3.jokerCost", rescue)}</small>
        </MoveButton>
      )}
      {real ? (
        <UndoButton onUndo={controls.onUndo} />
      ) : (
        <MoveButton
          controls={controls}
          move="roll"
          class={rescue ? "replaced" : "button primary"}
          shortcut="KeyR"
          testId="roll"
        >
          {t(choosing ? "top3.tapDie" : "move.roll")}{" "}
          <small>{!choosing && t("top3.dice", { n: state.view.dice_left })}</small>
        </MoveButton>
      )}
    </>
  );
}

export function SeatDetail({ state, seat }: { state: Top3State; seat: number }) {
  const { games_won, format } = state.view;
  if (!games_won && format.kind !== "points") return null;
  const text = t(games_won ? "top3.gamesOf" : "top3.playingTo", {
    n: games_won?.[seat] ?? 0,
    ...format,
  });
  return <small class="detail">{text}</small>;
}
