import type { ClockView, Types } from "#generated/games/clock";
import { anyOf } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import type { AtTable } from "../shared/game-ui";
import { MoveButton, UndoButton } from "../shared/MoveButton";
import { Badge, MARKS } from "./catalogue/marks";
import { atLadder, hoursThat, KIDS, watchOf } from "./view";

/** More finishing faces than this are counted, and not named. */
const NAMED_FACES = 3;

function stopText(view: ClockView, kids: boolean): string {
  const { stop, total, last_round } = view;
  if (kids && stop.refusal === "empty_bank") return t("clock.kids.rollFirst");
  if (stop.refusal) return t(`clock.stop.${stop.refusal}`, { total });
  if (last_round) return t(kids ? "clock.kids.tooLate" : "clock.stop.last_round");
  if (kids) return t("clock.kids.stop", stop);
  const jump = watchOf(view)
    ? t("clock.watch.stop.climb", stop)
    : `${total} + ${stop.jump} → ${stop.score}`;
  const sum = stop.jump ? jump : t("clock.stop.gives", stop);
  return stop.only_face ? t("clock.stop.only", { sum, face: stop.only_face }) : sum;
}

function rollText(view: ClockView, kids: boolean): string {
  const faces = hoursThat(view, "finish");
  const [face] = faces;
  const watch = watchOf(view);
  if (view.sudden_death.length) return t("clock.roll.duel");
  if (faces.length > NAMED_FACES) return t("clock.watch.roll.many", { n: faces.length });
  if (face && watch) return t("clock.watch.roll.finishes", { faces: anyOf(faces) });
  if (face) return t("clock.roll.finishes", { face });
  if (view.losing.length === view.hours.length) return t("clock.roll.doomed");
  if (kids) return t(view.bank ? "clock.kids.rollAgain" : "clock.kids.roll");
  if (view.doubling && view.bonus && watch) return t("clock.watch.roll.both", view);
  if (view.doubling) return t("clock.roll.double");
  if (view.bonus) return t(watch ? "clock.watch.roll.bonus" : "clock.roll.bonus", view);
  return t("clock.roll.free", { n: hoursThat(view, "free").length });
}

export function Moves({ state, controls }: AtTable<Types>) {
  const playing = state.to_move !== null;
  const kids = state.setup.variant === KIDS;
  const mark = state.view.stop.refusal === "barred" ? "ravine" : atLadder(state.view) && "ladder";
  return (
    <>
      <MoveButton controls={controls} move="stop" class="button" shortcut="KeyS" testId="stop">
        {mark && watchOf(state.view) && <Badge class="stop-mark">{MARKS[mark]}</Badge>}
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
