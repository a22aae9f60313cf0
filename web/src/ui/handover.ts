// A file that was chosen on the wrong screen, on its way to the right one.

import { useState } from "preact/hooks";
import { replace } from "./router";

type Screen = "backup" | "paste";

let waiting: { screen: Screen; file: Blob } | undefined;

export function handOver(screen: Screen, file: Blob): void {
  waiting = { screen, file };
  replace({ screen });
}

/** The file that this screen was opened for, if any. */
export function useHandedOver(screen: Screen): Blob | undefined {
  return useState(() => {
    const file = waiting?.screen === screen ? waiting.file : undefined;
    waiting = undefined;
    return file;
  })[0];
}
