import "./emblem.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isWatch, variantOn } from "../../engine/constants";
import type { DailyUi } from "../daily-ui";

/** The drawing is too large for the first screen. Until it has come, an empty dial stands in. */
const drawing = signal<typeof import("../../games/clock/catalogue/WatchFace") | null>(null);

function loadDrawing(): void {
  import("../../games/clock/catalogue/WatchFace").then(
    (module) => {
      drawing.value = module;
    },
    // The other screens need it too, and report the failure.
    () => {},
  );
}

function Emblem({ date }: { date: string }) {
  useEffect(loadDrawing, []);
  const variant = variantOn("watch", date);
  const Face = drawing.value?.WatchFace;
  return (
    <span class="emblem days-watch" aria-hidden="true">
      {Face && variant && isWatch(variant) && <Face watch={variant} />}
    </span>
  );
}

export const watch: DailyUi = { Emblem };
