// Whether the site's address still leads to it. Once it does not, the cache alone keeps the game
// going, and every link that is posted is dead.

import { askWorker, serviceWorkers } from "../../browser/offline";
import { memory } from "../../data/preferences";

/** What was last found stands while the host gives no clear answer, as when offline. */
export async function checkAddress(): Promise<void> {
  const worker = serviceWorkers()?.controller;
  const addressGone = worker && (await askWorker(worker, "gone"));
  if (addressGone === !memory.value.addressGone) memory.set({ addressGone });
}

export function watchAddress(): void {
  const check = (): void => void (document.hidden || checkAddress());
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  check();
}
