import type { ComponentChildren } from "preact";
import { usingKeyboard } from "../browser/input";
import { t } from "../i18n/language";
import { botToMove, type Session } from "./session";

interface MoveButtonProps {
  session: Session;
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
  const { session, move, legalAs = move } = props;
  const offered = session.offers(legalAs);
  const open = offered && !session.busy.value;
  // A disabled button drops the focus, so for a keyboard one that is only waiting stays focusable.
  const waiting = offered || botToMove(session.table.value) || session.rollingOn.value;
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
      onClick={() => open && session.play(move)}
    >
      {props.children}
    </button>
  );
}

export function UndoButton({ session }: { session: Session }) {
  return (
    <button
      type="button"
      class="button undo"
      data-key="KeyU"
      disabled={!session.table.value.count}
      onClick={() => session.undo()}
    >
      {t("table.undo")}
    </button>
  );
}
