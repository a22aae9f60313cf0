// Which shortcut a key press means, in any keyboard layout.

const TOP_ROW = /^(Digit\d|Minus|Equal)$/;
/** A letter of another alphabet, or a key that an input method has taken. */
const NOT_LATIN = /^(Process|(?!\p{Script=Latin})[\p{L}\p{M}])$/u;
const SIGNS: Record<string, string> = { "-": "Minus", "=": "Equal" };

/**
 * Named like a `KeyboardEvent.code`. A Latin letter or a digit counts as what it writes, and a
 * letter of another alphabet as its place. So does the top row, which in France writes no digits.
 */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string | undefined {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^\d$/.test(key)) return `Digit${key}`;
  return TOP_ROW.test(code) || NOT_LATIN.test(key) ? code : SIGNS[key];
}
