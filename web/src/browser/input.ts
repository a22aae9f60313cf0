import { signal } from "@preact/signals";

/** Whether the player's last input was a key rather than a finger or a mouse. */
export const usingKeyboard = signal(false);

for (const type of ["keydown", "pointerdown"]) {
  const note = (): void => {
    usingKeyboard.value = type === "keydown";
  };
  addEventListener(type, note, { capture: true });
}
