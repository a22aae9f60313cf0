import type { ClockView, Types } from "#generated/games/clock";
import { t } from "../../i18n/sentences";
import type { AtTable } from "../shared/game-ui";
import { MoveButton, UndoButton } from "../shared/MoveButton";
import { hoursThat, KIDS } from "./view";

function stopText({ stop, total, last_round }: ClockView, kids: boolean): string {
  if (kids && stop.refusal === "empty_bank") return t("clock.kids.rollFirst");
  if (stop.refusal) return t(`clock.stop.${stop.refusal}`, { total });
  if (last_round) return t(kids ? "clock.kids.tooLate" : "clock.stop.last_round");
  if (kids) return t("clock.kids.stop", stop);
  const sum = stop.jump ? `${total} + ${stop.jump} → ${stop.score}` : t("clock.stop.gives", stop);
  return stop.only_face ? t("clock.stop.only", { sum, face: stop.only_face }) : sum;
}

function rollText(view: ClockView, kids: boolean): string {
  const [face] = hoursThat(view, "finish");
  if (view.sudden_death.length) return t("clock.roll.duel");
  if (face) return t("clock.roll.finishes", { face });
  if (view.losing.length === view.hours.length) return t("clock.roll.doomed");
  if (kids) return t(view.bank ? "clock.kids.rollAgain" : "clock.kids.roll");
  if (view.doubling) return t("clock.roll.double");
  if (view.bonus) return t("clock.roll.bonus", view);
  return t("clock.roll.free", { n: hoursThat(view, "free").length });
}

export function Moves({ state, controls }: AtTable<Types>) {
  const playing = state.to_move !== null;
  const kids = state.setup.variant === KIDS;
  return (
    <>
      <MoveButton controls={controls} move="stop" class="button" shortcut="KeyS" testId="stop">
        {t("clock.move.stop")}
        <span class="unseen">:</span> <small>{playing && stopText(state.view, kids)}</small>
      </MoveButton>
      {state.setup.real_dice ? (
        <UndoButton {...controls} />
      ) : (
        <MoveButton
          controls={controls}
          move="roll"
          class="button primary"
          shortcut="KeyR"
          testId="roll"
        >
          {t("move.roll")}
          <span class="unseen">:</span> <small>{playing && rollText(state.view, kids)}</small>
        </MoveButton>
      )}
    </>
  );
}
