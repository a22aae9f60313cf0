import { useEffect, useState } from "preact/hooks";
import { clearsUnvisitedSites } from "../../browser/install";
import { memory } from "../../data/preferences";
import { t } from "../../i18n/sentences";
import { href } from "../../ui/routes";

/** Shown once, to a player with a streak that Safari would delete after a week away. */
export function SafariWarning({ hasStreak }: { hasStreak: boolean }) {
  const [due, setDue] = useState(clearsUnvisitedSites && !memory.value.warnedOfSafari);
  const shown = due && hasStreak;
  useEffect(() => void (shown && memory.set({ warnedOfSafari: true })), [shown]);
  if (!shown) return null;
  return (
    <section class="card stack" aria-label={t("safari.title")}>
      <h2>{t("safari.title")}</h2>
      <p class="small">{t("safari.text")}</p>
      <div class="row">
        <button type="button" class="button" onClick={() => setDue(false)}>
          {t("ok")}
        </button>
        <a class="button" href={href({ screen: "backup" })}>
          {t("safari.backup")}
        </a>
      </div>
    </section>
  );
}
