// Routes live in the fragment, so the site needs nothing of its server.

import { signal } from "@preact/signals";

function current(): string[] {
  // Some chat apps escape the slashes of a fragment.
  const path = location.hash.replace(/%2F/gi, "/").replace(/^#\/?/, "");
  return path ? path.split("/") : [];
}

export const route = signal(current());

/** How many of the site's own screens lie behind this one in the tab's history. */
let depth: number = history.state?.depth ?? 0;
history.replaceState({ depth }, "");

addEventListener("hashchange", () => {
  depth = history.state?.depth ?? depth + 1;
  history.replaceState({ depth }, "");
  route.value = current();
});

export function go(path: string): void {
  location.hash = `#/${path}`;
}

/** Goes on without leaving this screen in the history. */
export function replace(path: string): void {
  history.replaceState({ depth }, "", `#/${path}`);
  route.value = current();
}

/** Someone who came by a link has no screen to go back to, and gets the home screen. */
export function back(): void {
  if (depth > 0) history.back();
  else replace("");
}
