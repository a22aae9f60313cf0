// Taps that waited for the engine and were dropped where their table could not say so.

import { signal } from "@preact/signals";
import { ownName } from "../../browser/names";
import { BASE } from "../../browser/scope";

const KEY = ownName(BASE, "waiting-taps");

/** Notes how many taps wait now, in case the page is reloaded. Returns the last such note. */
export function noteWaitingTaps(count: number): number {
  try {
    const noted = Number(sessionStorage.getItem(KEY));
    if (count) sessionStorage.setItem(KEY, String(count));
    else sessionStorage.removeItem(KEY);
    return noted;
  } catch {
    return 0;
  }
}

export const lostTaps = signal(noteWaitingTaps(0));
