// The device's time and date, as signals.

import { signal } from "@preact/signals";
import { dateOf } from "./dates";

export const now = signal(Date.now());
export const today = signal(dateOf(now.peek()));

/** Reads the clock afresh, since timers sleep with the phone and the clock can be set. */
export function readClock(): { now: number; today: string } {
  now.value = Date.now();
  today.value = dateOf(now.peek());
  return { now: now.peek(), today: today.peek() };
}

setInterval(readClock, 1000);
document.addEventListener("visibilitychange", readClock);
