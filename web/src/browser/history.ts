// The address's fragment and the tab's history. The site needs nothing of its server.

import { signal } from "@preact/signals";

export const fragment = signal(location.hash);

/** How many of the site's own screens lie behind this one in the tab's history. */
let depth: number = history.state?.depth ?? 0;
history.replaceState({ depth }, "");

addEventListener("hashchange", () => {
  depth = history.state?.depth ?? depth + 1;
  history.replaceState({ depth }, "");
  fragment.value = location.hash;
});

export function replaceFragment(hash: string): void {
  history.replaceState({ depth }, "", hash);
  fragment.value = location.hash;
}

export const canGoBack = (): boolean => depth > 0;
