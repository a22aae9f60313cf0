import { ownName } from "../browser/names";
import { BASE } from "../browser/scope";

const KEY = ownName(BASE, "waiting-taps");

/** Notes how many taps wait for the engine, in case the page is reloaded. Returns the last note. */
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
