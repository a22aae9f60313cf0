import { type ReadonlySignal, signal } from "@preact/signals";

export function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const prefersLight = media("(prefers-color-scheme: light)");
export const prefersReducedMotion = media("(prefers-reduced-motion: reduce)");
/** The table's three columns. `table-layouts.css` has the same query. */
export const wide = media("(min-width: 62em) and (min-height: 36em)");
