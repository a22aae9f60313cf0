import { useEffect, useState } from "preact/hooks";
import { install, installPrompt, installsByHand } from "../../browser/install";
import { memory } from "../../data/preferences";
import { t } from "../../i18n/sentences";

const canInstall = (): boolean => installPrompt.value !== null || installsByHand;

export function Install() {
  if (!canInstall()) return null;
  return (
    <section class="card stack">
      <p>{t(installsByHand ? "install.byHand" : "install.offer")}</p>
      {!installsByHand && (
        <button type="button" class="button" onClick={install}>
          {t("install.button")}
        </button>
      )}
    </section>
  );
}

/** Shown after one finished game, and never again. */
export function InstallOffer() {
  const [first] = useState(!memory.value.offeredInstall);
  const shown = first && canInstall();
  useEffect(() => {
    if (shown) memory.set({ offeredInstall: true });
  }, [shown]);
  return shown ? <Install /> : null;
}
