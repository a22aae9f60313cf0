// Files or text that came in somewhere else, on their way to the screen that reads them.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { go, replace } from "./router";

type Screen = "backup" | "paste";

export interface Handover {
  files: Blob[];
  /** Whether they were chosen on the other of the two screens. */
  misplaced: boolean;
}

const waiting = signal<(Handover & { screen: Screen }) | undefined>(undefined);

export function handOver(screen: Screen, files: Blob[], misplaced = false): void {
  waiting.value = { screen, files, misplaced };
  (misplaced ? replace : go)({ screen });
}

/** Calls back with whatever is handed to this screen while it is open, or just before. */
export function useHandover(screen: Screen, take: (handover: Handover) => void): void {
  const handover = waiting.value;
  useEffect(() => {
    if (handover?.screen !== screen) return;
    waiting.value = undefined;
    take(handover);
  }, [handover]);
}
