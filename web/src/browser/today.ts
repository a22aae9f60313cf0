// The device's local calendar date. Dates are YYYY-MM-DD, which also sorts as text.

import { signal } from "@preact/signals";

export function dateOf(moment: Date): string {
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part, place) => String(part).padStart(place ? 2 : 4, "0")).join("-");
}

/** Noon exists on every day, whatever daylight saving does to midnight. */
export const noonOf = (date: string): Date => new Date(`${date}T12:00`);

export const isDate = (text: string): boolean => dateOf(noonOf(text)) === text;

export function addDays(date: string, days: number): string {
  const moment = noonOf(date);
  moment.setDate(moment.getDate() + days);
  return dateOf(moment);
}

export const startOf = (date: string): number => noonOf(date).setHours(0, 0, 0, 0);

export const now = signal(Date.now());
export const today = signal(dateOf(new Date()));

/** Reads the clock afresh, since timers sleep with the phone and the clock can be set. */
export function readClock(): { now: number; today: string } {
  const moment = new Date();
  now.value = moment.getTime();
  today.value = dateOf(moment);
  return { now: now.peek(), today: today.peek() };
}

setInterval(readClock, 1000);
document.addEventListener("visibilitychange", readClock);
