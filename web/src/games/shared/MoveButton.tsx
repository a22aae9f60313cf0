import type { ComponentChildren } from "preact";
import { usingKeyboard } from "../../browser/input";
import { t } from "../../i18n/sentences";
import type { Controls } from "./controls";

interface MoveButtonProps {
  controls: Controls;
  move: string;
  /** The legal move that this one is a case of, such as `roll` for a real die's face. */
  legalAs?: string;
  /** A `KeyboardEvent.code`, which names the same key in every layout. */
  shortcut?: string;
  class: string;
  label?: string;
  testId?: string;
  children: ComponentChildren;
}

export function MoveButton(props: MoveButtonProps) {
  const { controls, move, legalAs = move } = props;
  const offered = controls.offered.includes(legalAs);
  const open = offered && !controls.busy;
  // A disabled button drops the focus, so for a keyboard one that is only waiting stays focusable.
  const waiting = offered || controls.automatic;
  return (
    <button
      type="button"
      class={`${props.class}${offered ? " offered" : ""}`}
      disabled={!open && !(waiting && usingKeyboard.value)}
      aria-disabled={!open}
      aria-label={props.label}
      aria-keyshortcuts={props.shortcut?.match(/^(?:Key|Digit)(.)$/)?.[1]}
      data-key={props.shortcut}
      data-move={move}
      data-testid={props.testId}
      onClick={() => open && controls.onMove(move)}
    >
      {props.children}
    </button>
  );
}

export function UndoButton({ onUndo }: { onUndo: (() => void) | undefined }) {
  return (
    <button type="button" class="button undo" data-key="KeyU" disabled={!onUndo} onClick={onUndo}>
      {t("table.undo")}
    </button>
  );
}
