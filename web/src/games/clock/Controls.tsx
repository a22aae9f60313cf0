import "./controls.css";
import type { ComponentChildren } from "preact";
import type { ClockView, Types } from "#generated/games/clock";
import { seatName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import type { AtTable } from "../shared/game-ui";
import { MoveButton, UndoButton } from "../shared/MoveButton";
import { Pace } from "../shared/Pace";
import { Dial } from "./Dial";
import { type ClockScene, type ClockState, hoursThat } from "./view";

function Numbers(props: { view: ClockView; testId?: string; children?: ComponentChildren }) {
  const { view } = props;
  const sum = view.parts
    .map(({ face, doubled, bonus }) => `${face}${doubled ? "×2" : ""}${bonus ? ` + ${bonus}` : ""}`)
    .join(" + ");
  const risks = (["taken", "overshoot"] as const)
    .map((fate) => ({ fate, n: hoursThat(view, fate).length }))
    .filter(({ n }) => n)
    .map((risk) => t(`clock.risk.${risk.fate}`, risk));
  return (
    <div class="clock-numbers">
      <p>
        <span class="muted">{t("clock.bank")}</span> <b data-testid={props.testId}>{view.bank}</b>{" "}
        <span class="muted sum">{view.parts.length > 1 && sum}</span>
      </p>
      {props.children}
      <p class="risk">
        <span class="muted">{t("clock.risk")}</span>{" "}
        <b class={view.risk * 2 >= view.hours.length ? "bad" : ""}>
          {view.risk}/{view.hours.length}
        </b>{" "}
        <span class="muted sum">{risks.join("\n")}</span>
      </p>
    </div>
  );
}

export const Stage = ({ state, controls }: AtTable<Types>) => (
  <Dial scene={state} atTable={{ state, controls }} />
);

export function Gauges({ state, controls }: AtTable<Types>) {
  const { contenders, contender_faces } = state.view;
  if (!contenders.length) {
    return (
      <Numbers view={state.view} testId="bank">
        <Pace controls={controls} drags={state.view.dragging && !state.setup.real_dice} />
      </Numbers>
    );
  }
  return (
    <>
      <span hidden data-testid="bank">
        {state.view.bank}
      </span>
      <ol class="chips contenders" aria-label={t("clock.suddenDeath")}>
        {contenders.map((seat, place) => (
          <li key={seat} class={seat === state.to_move ? "current" : ""}>
            <span class="name">{seatName(state.setup.seats, seat)}</span>{" "}
            <b>{contender_faces[place] ?? "?"}</b>
          </li>
        ))}
      </ol>
    </>
  );
}

function stopText({ stop, total, last_round }: ClockView): string {
  if (stop.refusal) return t(`clock.stop.${stop.refusal}`, { total });
  if (last_round) return t("clock.stop.last_round");
  const sum = stop.jump ? `${total} + ${stop.jump} → ${stop.score}` : t("clock.stop.gives", stop);
  return stop.only_face ? t("clock.stop.only", { sum, face: stop.only_face }) : sum;
}

function rollText(view: ClockView): string {
  const [face] = hoursThat(view, "finish");
  if (view.contenders.length) return t("clock.roll.duel");
  if (face) return t("clock.roll.finishes", { face });
  if (view.risk === view.hours.length) return t("clock.roll.doomed");
  if (view.doubling) return t("clock.roll.double");
  if (view.bonus) return t("clock.roll.bonus", view);
  return t("clock.roll.free", { n: hoursThat(view, "free").length });
}

export function Moves({ state, controls }: AtTable<Types>) {
  const playing = state.to_move !== null;
  return (
    <>
      <MoveButton controls={controls} move="stop" class="button" shortcut="KeyS" testId="stop">
        {t("clock.move.stop")}
        <span class="unseen">:</span> <small>{playing && stopText(state.view)}</small>
      </MoveButton>
      {state.setup.real_dice ? (
        <UndoButton onUndo={controls.onUndo} />
      ) : (
        <MoveButton
          controls={controls}
          move="roll"
          class="button primary"
          shortcut="KeyR"
          testId="roll"
        >
          {t("move.roll")}
          <span class="unseen">:</span> <small>{playing && rollText(state.view)}</small>
        </MoveButton>
      )}
    </>
  );
}

export function SeatDetail({ state, seat }: { state: ClockState; seat: number }) {
  const { target, total } = state.view;
  const score = state.scores[seat] ?? 0;
  const bar = (points: number) => ({ transform: `scaleX(${points / target})` });
  return (
    <>
      {state.scores.length === 1 && <span class="target muted">/ {target}</span>}
      <span class="way" aria-hidden="true">
        <i class="banked" style={bar(seat === state.to_move ? total : score)} />
        <i style={bar(score)} />
      </span>
    </>
  );
}

export function Picture({ scene }: { scene: ClockScene }) {
  return (
    <div class="clock-picture">
      <p class="centred small">{t("clock.scoreOf", scene.view)}</p>
      <Dial scene={scene} />
      {scene.view.risk > 0 && <Numbers view={scene.view} />}
    </div>
  );
}
