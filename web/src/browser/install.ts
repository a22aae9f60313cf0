import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const installPrompt = signal<InstallPrompt | null>(null);

/** Only Safari on iOS has this property. It has no prompt, so the player is told the way. */
export const installsByHand =
  (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt.value = event as InstallPrompt;
});

export function install(): void {
  void installPrompt.value?.prompt();
  installPrompt.value = null;
}

/** Safari, and every browser on iOS, clears a site that is not installed and goes unvisited. */
export const clearsUnvisitedSites =
  navigator.vendor === "Apple Computer, Inc." &&
  (navigator as { standalone?: boolean }).standalone !== true &&
  !matchMedia("(display-mode: standalone)").matches;
