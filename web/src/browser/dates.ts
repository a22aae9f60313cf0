// Local calendar dates as YYYY-MM-DD, which also sorts as text.

export function dateOf(time: number | Date): string {
  const local = new Date(time);
  const parts = [local.getFullYear(), local.getMonth() + 1, local.getDate()];
  return parts.map((part, place) => String(part).padStart(place ? 2 : 4, "0")).join("-");
}

/** Noon exists on every day, whatever daylight saving does to midnight. */
const noonOf = (date: string): Date => new Date(`${date}T12:00`);

/** As for the engine, the years run from 1 to 9999. */
export const isDate = (text: string): boolean =>
  /^(?!0000)\d{4}-/.test(text) && dateOf(noonOf(text)) === text;

export function addDays(date: string, days: number): string {
  const noon = noonOf(date);
  noon.setDate(noon.getDate() + days);
  return dateOf(noon);
}

export const startOf = (date: string): number => noonOf(date).setHours(0, 0, 0, 0);

/** Monday to Sunday. */
export function weekOf(date: string): string[] {
  const sinceMonday = (noonOf(date).getDay() + 6) % 7;
  return Array.from({ length: 7 }, (_, day) => addDays(date, day - sinceMonday));
}

/** The first and the last day of a month, which is written as YYYY-MM. */
export function endsOf(month: string): [string, string] {
  const following = addDays(`${month}-01`, 31).slice(0, 7);
  return [`${month}-01`, addDays(`${following}-01`, -1)];
}

export const daysBetween = (from: string, to: string): number =>
  Math.round((noonOf(to).getTime() - noonOf(from).getTime()) / 86_400_000);
