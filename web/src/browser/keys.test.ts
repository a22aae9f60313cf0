import { expect, test } from "vitest";
import { shortcutOf } from "./keys";

test.each([
  ["QWERTY", "r", "KeyR", "KeyR"],
  ["Caps Lock", "S", "KeyS", "KeyS"],
  ["Colemak", "r", "KeyS", "KeyR"],
  ["Dvorak", "s", "Semicolon", "KeyS"],
  ["Dvorak", ".", "KeyE", undefined],
  ["AZERTY", "a", "KeyQ", "KeyA"],
  ["AZERTY", "-", "Digit6", "Digit6"],
  ["Turkish F", "ı", "KeyR", undefined],
  ["BÉPO", "Dead", "KeyY", undefined],
  ["Programmer Dvorak", "7", "Digit2", "Digit7"],
  ["German", "ß", "Minus", "Minus"],
  ["German", "-", "Slash", "Minus"],
  ["Ukrainian", "к", "KeyR", "KeyR"],
  ["Hindi", "े", "KeyS", "KeyS"],
  ["an input method", "Process", "KeyR", "KeyR"],
  ["the number pad", "4", "Numpad4", "Digit4"],
  ["the number pad without Num Lock", "ArrowLeft", "Numpad4", undefined],
])("%s: %s on %s is %s", (_, key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});
