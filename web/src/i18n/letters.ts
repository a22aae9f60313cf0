// Typed text as it is seen: whole letters, and numbers in any script.

import { constants } from "../engine/constants";

/** A flag, or a character with what is attached or joined to it. Firefox 114 has no Segmenter. */
const LETTER = /\p{RI}{2}|.(?:\u200d.|[\p{M}\p{Cf}\p{Emoji_Modifier}])*/gsu;

export const isBlank = (name: string): boolean =>
  /^[\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(name);

/** How much more would fit after a text. It is negative for one that is too long. */
export type Room = (text: string) => number;

export const nameRoom: Room = (text) => constants.limits.name - [...text].length;

const bytesOf = (text: string): number => new TextEncoder().encode(text).length;

/** Counted in letters like the nickname's own, since a share code holds so many bytes. */
export const nicknameRoom: Room = (text) => {
  const widest = Math.max(1, ...Array.from(text, bytesOf));
  return Math.floor((constants.limits.nickname_bytes - bytesOf(text)) / widest);
};

/** As many whole letters as fit. */
export function fitted(text: string, room: Room): string {
  let kept = "";
  for (const [letter] of text.matchAll(LETTER)) {
    if (room(kept + letter) < 0) break;
    kept += letter;
  }
  return kept;
}

/** What does not fit is taken from just before the caret, where it was typed. */
export function fitTyped(typed: string, caret: number, room: Room) {
  const after = fitted(typed.slice(caret), room);
  const before = fitted(typed.slice(0, caret), (text) => room(text + after));
  return { text: before + after, caret: before.length };
}

const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Unicode keeps each script's digits together, from 0 to 9. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (isDigit(zero - 1)) zero--;
  return String((code - zero) % 10);
}

/** NaN unless the text is digits alone. */
export const wholeNumber = (text: string): number =>
  /^\s*\p{Nd}+\s*$/u.test(text) ? Number(text.replace(/\p{Nd}/gu, digitValue)) : Number.NaN;
