// Undo on a result brings the table back, and the tap shield then covers the button's place.

import { shieldLastTap } from "../../browser/tap-shield";

let undoAgain: (() => void) | undefined;

function takeTap({ target }: Event): void {
  if (!undoAgain || !(target as Element).matches(".tap-shield")) return;
  shieldLastTap();
  undoWithEveryTap(undoAgain);
}

/** Undoes, and does so again if the very next tap falls on the shield. */
export function undoWithEveryTap(undo: () => void): void {
  undoAgain = undo;
  undo();
  addEventListener("pointerdown", takeTap, { once: true });
}
