import type { ComponentChildren } from "preact";
import { usingKeyboard } from "../../browser/input";
import { t } from "../../i18n/sentences";
import { holdsFor } from "../../play/tap-guard";
import type { Controls } from "./controls";

interface MoveButtonProps {
  controls: Controls;
  move: string;
  /** The legal move that this one is a case of, such as `roll` for a real die's face. */
  legalAs?: string;
  /** As `shortcutOf` names it, such as `KeyR`. */
  shortcut?: string;
  class: string;
  label?: string;
  testId?: string;
  children: ComponentChildren;
}

const keyName = (code: string | undefined) => code?.match(/^(?:Key|Digit)(.)$/)?.[1];

/** The shortcut's letter on a button. It shows only where there is likely to be a keyboard. */
export function Key({ code }: { code: string | undefined }) {
  const name = keyName(code);
  return name ? <span class="key" aria-hidden="true" data-text={name} /> : null;
}

export function MoveButton(props: MoveButtonProps) {
  const { controls, move, legalAs = move } = props;
  const offered = controls.offered.includes(legalAs) || controls.behind;
  const takesTap =
    offered && !holdsFor(controls.blocked, move) && (!controls.busy || controls.queues);
  const open = takesTap && (!controls.busy || controls.behind);
  // A disabled button loses the focus. So with a keyboard, one that only waits stays enabled.
  const waiting = offered || controls.automatic;
  return (
    <button
      type="button"
      class={`${props.class}${offered ? " offered" : ""}${holdsFor(controls.unlit, move) ? " unlit" : ""}`}
      disabled={!takesTap && !(waiting && usingKeyboard.value)}
      aria-disabled={!open}
      aria-label={props.label}
      aria-keyshortcuts={keyName(props.shortcut)}
      data-key={props.shortcut}
      data-move={move}
      data-testid={props.testId}
      onClick={() => takesTap && controls.onMove(move, legalAs)}
    >
      {props.children}
      <Key code={props.shortcut} />
    </button>
  );
}

/** Lies over the dice, so that a tap on them rolls. Keyboards and screen readers have Roll. */
export function TapToRoll({ controls, class: place }: { controls: Controls; class: string }) {
  if (!controls.offered.includes("roll") || controls.queues) return null;
  const shut = holdsFor(controls.blocked, "roll");
  return (
    <button
      type="button"
      class={place}
      tabIndex={-1}
      aria-hidden="true"
      data-rolls
      onPointerDown={(event) => event.preventDefault()}
      onClick={() => shut || controls.onMove("roll", "roll")}
    />
  );
}

export function UndoButton({ onUndo }: Pick<Controls, "onUndo">) {
  return (
    <button
      type="button"
      class={onUndo ? "button undo offered" : "button undo"}
      data-key="KeyU"
      disabled={!onUndo}
      onClick={onUndo}
    >
      {t("table.undo")}
      <Key code="KeyU" />
    </button>
  );
}
