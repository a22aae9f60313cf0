import { useEffect } from "preact/hooks";
import { t } from "../../i18n/sentences";
import { lostTaps } from "./lost-taps";

const TIME_TO_READ_MS = 3000;

/** It stays until a tap or a key that comes after the time to read it. */
export function LostTaps() {
  const n = lostTaps.value;
  useEffect(() => {
    if (!n) return;
    const since = performance.now();
    const shown = new AbortController();
    const dismiss = (): void => {
      if (performance.now() - since > TIME_TO_READ_MS) lostTaps.value = 0;
    };
    for (const type of ["click", "keyup"]) addEventListener(type, dismiss, shown);
    return () => shown.abort();
  }, [n]);
  if (!n) return null;
  return (
    <p class="not-saved small" role="alert" data-testid="lost-taps">
      {n > 1 ? t("table.lost.entries", { n }) : t("table.lost.tap")}
    </p>
  );
}
