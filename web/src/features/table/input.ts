import { useEffect, useLayoutEffect } from "preact/hooks";
import { usingKeyboard } from "../../browser/input";
import { shortcutOf } from "../../browser/keys";
import { beforeTheFrame } from "../../browser/layout";
import { settings } from "../../data/preferences";
import type { Table } from "../../play/table";

const MOVES = "[data-move], [data-rolls]";
const FINISH = "[data-testid=finish]";

/** False for a key that is not meant for the table. */
function takeKey(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (document.querySelector("dialog[open]")) return false;
  // A key held down must not roll a bank away.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  return !(event.repeat || event.key === "Tab" || event.key === "Shift");
}

/** Presses the button that carries the key's shortcut. */
function pressShortcut(event: KeyboardEvent): void {
  const shortcut = settings.value.shortcuts && shortcutOf(event);
  if (shortcut) document.querySelector<HTMLElement>(`[data-key="${shortcut}"]:enabled`)?.click();
}

/** Only the shortcuts, for a table without animations. */
export function useShortcuts(): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => void (takeKey(event) && pressShortcut(event));
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

/** Any tap or key skips an animation, and ends rolling for the finish. */
export function useTableInput(table: Table): void {
  const { pacer, automatic } = table;
  useLayoutEffect(() => {
    const listening = new AbortController();
    // Skipping an animation can enable the button under the finger. This selector names the
    // buttons that must not get that press's click.
    let spared = "";
    const hurry = (onItsButton: boolean): void => {
      const finishing = automatic.finisher.peek() !== null;
      const waiting = pacer.tumble.peek() !== null || automatic.comeNext();
      spared = finishing ? `${MOVES}, ${FINISH}` : waiting ? MOVES : "";
      table.stopRolling(onItsButton);
      pacer.skip();
    };
    const touch = ({ target }: Event): void => {
      // At a flat table, a hand on a waiting seat is not meant for the game.
      if ((target as Element).closest("[data-idle]")) return;
      spared = "";
      // Once the game is over, a stray tap must not skip its closing animation.
      if (pacer.shown.peek().to_move !== null) hurry(Boolean((target as Element).closest(FINISH)));
    };
    const click = (event: Event): void => {
      if (spared && (event.target as Element).closest(spared)) event.stopPropagation();
      spared = "";
    };
    const press = (event: KeyboardEvent): void => {
      if (!takeKey(event)) return;
      const finishing = automatic.finisher.peek() !== null;
      hurry(false);
      if (finishing && event.key === "Enter") event.preventDefault();
      if (event.key !== " ") spared = "";
      if (!finishing || shortcutOf(event) === "KeyM") pressShortcut(event);
    };
    addEventListener("keydown", press, listening);
    addEventListener("pointerdown", touch, listening);
    addEventListener("click", click, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [table]);
}

function focusNextMove(): void {
  const focused = document.activeElement;
  if (focused && focused !== document.body && !focused.matches(".moves, :disabled")) return;
  const next = ['[data-move="roll"]:enabled', "[data-move]:enabled", ".moves"]
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find(Boolean);
  next?.focus({ preventScroll: true });
}

/** When the focused button goes away or is disabled, the next move's button takes the focus. */
export function useKeptFocus(behindDialog: boolean, waitsForATap = true): void {
  // On opening, this comes before the screen would give the focus to its heading.
  useLayoutEffect(focusNextMove, []);
  useEffect(focusNextMove, [behindDialog]);
  useLayoutEffect(() => {
    if (usingKeyboard.peek()) focusNextMove();
    // Focusing costs a layout and a frame, so for a finger it is done once a move.
    else if (waitsForATap) beforeTheFrame(focusNextMove);
  });
}
