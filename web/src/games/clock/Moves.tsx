import type { ClockView, Types } from "#generated/games/clock";
import { anyOf } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { CONTROL, holdsFor } from "../../play/tap-guard";
import type { AtTable } from "../shared/game-ui";
import { Key, MoveButton } from "../shared/MoveButton";
import { Badge, MARKS } from "./catalogue/marks";
import { atLadder, hoursThat, KIDS, watchOf } from "./view";

/** More finishing faces than this are counted, and not named. */
const NAMED_FACES = 3;

function stopText(view: ClockView, kids: boolean): string {
  const { stop, total, last_round } = view;
  if (kids && stop.refusal === "empty_bank") return t("clock.kids.rollFirst");
  if (stop.refusal) return t(`clock.stop.${stop.refusal}`, { total });
  if (last_round) return t(kids ? "clock.kids.tooLate" : "clock.stop.last_round");
  if (kids && !stop.only_face) return t("clock.kids.stop", stop);
  const jump = watchOf(view)
    ? t("clock.watch.stop.climb", stop)
    : `${total} + ${stop.jump} → ${stop.score}`;
  const sum = stop.jump ? jump : String(stop.score);
  if (stop.only_face) return t("clock.stop.only", { sum, face: stop.only_face });
  if (stop.odds) return t("clock.stop.odds", { sum, ...stop.odds });
  return stop.jump ? jump : t("clock.stop.gives", stop);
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

export function Stop({ state, controls }: AtTable<Types>) {
  const { view, to_move, setup } = state;
  const mark = view.stop.refusal === "barred" ? "ravine" : atLadder(view) && "ladder";
  return (
    <MoveButton controls={controls} move="stop" class="button" shortcut="KeyS" testId="stop">
      {mark && watchOf(view) && <Badge class="stop-mark">{MARKS[mark]}</Badge>}
      {t("clock.move.stop")}
      <span class="unseen">:</span>{" "}
      <small>{to_move !== null && stopText(view, setup.variant === KIDS)}</small>
    </MoveButton>
  );
}

/** With another person at the table, the rolls end with the turn. */
function RollForFinish({ state, controls }: AtTable<Types>) {
  const shared = state.setup.seats.filter(({ bot }) => !bot).length > 1;
  const { finishing, blocked, unlit } = controls;
  const doing = finishing === "under_way" ? "under_way" : "offered";
  const waits = finishing === "after_bots";
  const look = [!waits && "offered", holdsFor(unlit, CONTROL.finish) && "unlit"].filter(Boolean);
  return (
    <button
      type="button"
      class={["button primary for-finish", ...look].join(" ")}
      aria-disabled={waits || holdsFor(blocked, CONTROL.finish)}
      aria-keyshortcuts="A"
      data-key="KeyA"
      data-testid="finish"
      onClick={controls.onToggleFinishing}
    >
      {t(`clock.finishing.${doing}`)}
      <span class="unseen">:</span>{" "}
      <small>{t(shared ? "clock.finishing.oneTurn" : `clock.finishing.${doing}.note`)}</small>
      <Key code="KeyA" />
    </button>
  );
}

/** Where rolling for the finish is offered, an upright table has Stop among the numbers. */
export function Moves({ state, controls, flat }: AtTable<Types>) {
  const { view, to_move, setup } = state;
  const { finishing } = controls;
  const quiet = to_move === null || finishing === "under_way" || finishing === "after_bots";
  return (
    <>
      {(flat || !finishing) && <Stop {...{ state, controls }} />}
      {!setup.real_dice && (
        <MoveButton
          controls={controls}
          move="roll"
          class={finishing ? "button once" : "button primary"}
          shortcut="KeyR"
          testId="roll"
        >
          {t(finishing ? "clock.move.once" : "move.roll")}
          <span class="unseen">:</span>{" "}
          <small>{!quiet && rollText(view, setup.variant === KIDS)}</small>
        </MoveButton>
      )}
      {finishing && <RollForFinish {...{ state, controls }} />}
    </>
  );
}
