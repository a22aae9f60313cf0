import { useEffect, useLayoutEffect } from "preact/hooks";
import { usingKeyboard } from "../../browser/input";
import { settings } from "../../data/preferences";
import type { Pacer } from "../../play/pacer";

/** Any tap or key skips an animation. A shortcut presses the button that carries its code. */
export function useTableInput(pacer: Pacer): void {
  useEffect(() => {
    const listening = new AbortController();
    // A press that skips an animation may end on a button that has opened meanwhile.
    let onlySkips = false;
    const skip = (clickFollows: boolean): void => {
      onlySkips = clickFollows && (pacer.busy.peek() || pacer.movesByItself());
      pacer.skip();
    };
    const click = (event: Event): void => {
      if (onlySkips && (event.target as Element).closest("[data-move]")) event.stopPropagation();
      onlySkips = false;
    };
    const press = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      // A key held down must not roll a bank away.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      if (event.repeat || event.key === "Tab" || event.key === "Shift") return;
      skip(event.key === " ");
      if (!settings.value.shortcuts) return;
      const code = CSS.escape(event.code.replace(/^Numpad(\d)$/, "Digit$1"));
      document.querySelector<HTMLElement>(`[data-key="${code}"]:enabled`)?.click();
    };
    addEventListener("keydown", press, listening);
    addEventListener("pointerdown", () => skip(true), listening);
    addEventListener("click", click, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [pacer]);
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
export function useKeptFocus(): void {
  // Focusing forces a layout, so unless a keyboard is waiting for it, it follows the frame.
  useLayoutEffect(() => (usingKeyboard.peek() ? focusNextMove() : undefined));
  useEffect(focusNextMove);
}
