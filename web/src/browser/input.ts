import { signal } from "@preact/signals";

/** Whether the player's last input was a key rather than a finger or a mouse. */
export const usingKeyboard = signal(false);

for (const type of ["keydown", "pointerdown"]) {
  const note = (): void => {
    usingKeyboard.value = type === "keydown";
  };
  addEventListener(type, note, { capture: true });
}

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 24;
let lastClick: MouseEvent | undefined;
let spent: MouseEvent | undefined;

/** Call when what was just tapped goes away. A second tap there must not reach what lay beneath. */
export function ignoreRepeatedTap(): void {
  spent = lastClick;
}

addEventListener(
  "click",
  (click) => {
    // A click that a key or a script made has no `detail`.
    if (!click.detail) return;
    const repeats =
      spent &&
      click.timeStamp - spent.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(click.clientX - spent.clientX, click.clientY - spent.clientY) < FINGER_PX;
    if (repeats) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else lastClick = click;
  },
  { capture: true },
);
