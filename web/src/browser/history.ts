// The address's fragment and the tab's history. The site needs nothing of its server.
//
// Back must close an open dialog, so a dialog adds a spare entry with its screen's address. Closing
// the dialog another way leaves that entry, since removing one is asynchronous and would race with
// the next link. Back then passes over it.

import { signal } from "@preact/signals";

/** What a lesson keeps in its entry: its step, and the address that offered it. */
interface Notes {
  step?: number;
  from?: string;
}

interface Entry {
  /** How many of the site's own screens lie behind this one. */
  depth: number;
  spare?: boolean;
  /** The address that was acted on here, so that Back and a reload do not repeat that. */
  used?: string;
  notes?: Notes;
}

export const fragment = signal(location.hash);

let here: Entry = history.state ?? { depth: 0 };
/** How to close each open dialog, the topmost last. */
let closers: (() => void)[] = [];
history.replaceState(here, "");

function moved(): void {
  const from = here;
  // A link to the address at hand replaces the entry, and drops its state.
  here = history.state ?? (location.hash === fragment.peek() ? from : { depth: from.depth + 1 });
  if (!from.spare || here.spare || here.depth !== from.depth) {
    history.replaceState(here, "");
    fragment.value = location.hash;
    return;
  }
  history.replaceState(here, "", fragment.peek() || "#/");
  const close = closers.at(-1);
  if (closers.length > 1) addSpare();
  if (close) close();
  else history.back();
}

addEventListener("popstate", moved);
addEventListener("hashchange", moved);

function addSpare(): void {
  if (here.spare) return;
  here = { ...here, spare: true };
  history.pushState(here, "");
}

/** Back calls `close` and stays on the screen, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addSpare();
  return () => {
    closers = closers.filter((other) => other !== close);
  };
}

export const wasUsed = (): boolean => here.used === location.hash;

export function markUsed(): void {
  here = { ...here, used: location.hash };
  history.replaceState(here, "");
}

export const noted = (): Notes => here.notes ?? {};

export function note(notes: Notes): void {
  here = { ...here, notes: { ...here.notes, ...notes } };
  history.replaceState(here, "");
}

export function replaceFragment(hash: string): void {
  here = { ...here, notes: undefined };
  history.replaceState(here, "", hash);
  fragment.value = location.hash;
}

/** False if none of the site's screens lies behind this one. */
export function goBack(): boolean {
  if (here.depth > 0) history.go(here.spare ? -2 : -1);
  return here.depth > 0;
}
