// How wide a name is, judged by its letters, since measuring it would cost a layout.

const WHOLE_LETTERS = 12;
/** In ems. Every place for a name has this much room on a phone of 360 px. */
const NAME_ROOM = 7.5;
const WIDTHS: [RegExp, number][] = [
  [/[ЖШЩЮЫФ]/, 1.05],
  [/[WMМжшщюыфwm]/, 0.9],
  [/[\p{Lu}м]/u, 0.73],
  [/[iljії\s\p{P}]/u, 0.33],
  [/[\p{Ll}\d]/u, 0.61],
];

/** In ems of the bold text face. */
export const nameWidth = (name: string): number =>
  [...name].reduce((sum, letter) => sum + (WIDTHS.find(([own]) => own.test(letter))?.[1] ?? 1), 0);

/** The share of the usual size at which a name's first twelve letters fit their room. */
export const nameScale = (name: string): number =>
  Math.min(1, NAME_ROOM / nameWidth([...name].slice(0, WHOLE_LETTERS).join("")));
