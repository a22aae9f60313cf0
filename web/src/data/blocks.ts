// What is derived from years of results is kept by block: the weeks that begin in one month.

import { addDays, weekOf } from "../browser/dates";

/** Such as `2027-01`. */
export type Block = string;

const mondayOf = (date: string): string => weekOf(date)[0] ?? date;

export const blockOf = (date: string): Block => mondayOf(date).slice(0, 7);

export const firstDayOf = (block: Block): string => mondayOf(`${block}-07`);

export function mondaysOf(block: Block): string[] {
  const mondays = [0, 1, 2, 3, 4].map((week) => addDays(firstDayOf(block), 7 * week));
  return mondays.filter((monday) => monday.startsWith(block));
}

export const lastDayOf = (block: Block): string => addDays(mondaysOf(block).at(-1) ?? "", 6);
