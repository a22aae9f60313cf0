// Facts are stored and derived in blocks, so that ten years are few rows and a change touches one.

import { addDays, isDate, weekOf } from "../../browser/dates";

/** The weeks that begin in one month, such as `2027-01`, or a part of what has no date. */
export type Block = string;

/** The block of the results that have no date. */
export const UNDATED = "undated";
/** The games that are no dailies are spread over so many blocks by their ids. */
const OTHER_BLOCKS = 8;

const mondayOf = (date: string): string => weekOf(date)[0] ?? date;

export const blockOf = (date: string | null): Block =>
  date ? mondayOf(date).slice(0, 7) : UNDATED;

export const isDated = (block: Block): boolean => /^\d/.test(block);

/** The date in a daily's id. */
export function dateInId(id: string): string | null {
  const date = id.slice(-"YYYY-MM-DD".length);
  return isDate(date) ? date : null;
}

export const blockOfGame = (id: string): Block =>
  dateInId(id) ? blockOf(dateInId(id)) : `other-${checksum(id) % OTHER_BLOCKS}`;

export const firstDayOf = (block: Block): string => mondayOf(`${block}-07`);

export function mondaysOf(block: Block): string[] {
  const mondays = [0, 1, 2, 3, 4].map((week) => addDays(firstDayOf(block), 7 * week));
  return mondays.filter((monday) => monday.startsWith(block));
}

export const lastDayOf = (block: Block): string => addDays(mondaysOf(block).at(-1) ?? "", 6);

/** FNV-1a. Stored keys depend on it. */
export function checksum(text: string): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

export function grouped<Item>(items: Iterable<Item>, keyOf: (item: Item) => string) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
