// A watch's rules, regrouped for drawing and for telling.

import type { Rules } from "#generated/watches";

export const HOURS = 12;

export type Stretch = [from: number, to: number];

export const laddersOf = ({ ladders }: Rules): Stretch[] =>
  ladders.map(([foot = 0, top = 0]) => [foot, top]);

/** The runs of barred totals. */
export function ravinesOf({ barred }: Rules): Stretch[] {
  const lasts = barred.filter((total) => !barred.includes(total + 1));
  return barred
    .filter((total) => !barred.includes(total - 1))
    .map((first, place) => [first, lasts[place] ?? first]);
}

export const bonusesOf = ({ bonuses }: Rules): { roll: number; bonus: number }[] =>
  bonuses.flatMap((bonus, place) => (bonus ? { roll: place + 1, bonus } : []));

/** Whether an hour's twin has that hour as its own twin. Otherwise a link goes one way. */
export const twinsPair = ({ twin }: Rules): boolean => 2 * twin === HOURS;

/** Each hour with the twin that it takes. A cracked hour takes nothing, and is taken already. */
export function twinsOf({ twin, fatal }: Rules): Stretch[] {
  return Array.from(
    { length: twin ? HOURS : 0 },
    (_, place): Stretch => [place + 1, ((place + twin) % HOURS) + 1],
  ).filter((hours) => !hours.some((hour) => fatal.includes(hour)));
}

export const stretchText = ([from, to]: Stretch): string =>
  from === to ? `${from}` : `${from}–${to}`;

/** The totals that finish, such as "30", "60–63" or "100+". */
export const zoneText = ({ target, window }: Rules): string =>
  window === null ? `${target}+` : stretchText([target, target + window]);

/** In sudden death a face is only a number, so no hour has a mark. */
export const unmarked = (rules: Rules): Rules => ({
  ...rules,
  fatal: [],
  doublers: [],
  minus: [],
  twin: 0,
});
