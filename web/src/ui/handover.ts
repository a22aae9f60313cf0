// Files or text that came in somewhere else, on their way to a screen that reads them.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { go, route } from "./router";

const waiting = signal<Blob[] | undefined>(undefined);

export function handOver(files: Blob[]): void {
  waiting.value = files;
  if (!["backup", "paste"].includes(route.peek().screen)) go({ screen: "paste" });
}

export const hasHandover = (): boolean => waiting.value !== undefined;

/** Calls back with whatever is handed over while this screen is open, or just before. */
export function useHandover(take: (files: Blob[]) => void): void {
  const files = waiting.value;
  useEffect(() => {
    if (!files) return;
    waiting.value = undefined;
    take(files);
  }, [files]);
}
