// What every screen says about storage, above itself.

import { t } from "../i18n/sentences";
import { useUnsaved, useUpgrade } from "../ui/status";

export function StorageNotices() {
  const { blocked, done } = useUpgrade();
  return (
    <>
      {useUnsaved() && (
        <p class="not-saved small" role="alert">
          {t("storage.refused")}
        </p>
      )}
      {blocked && (
        <p class="not-saved small" role="alert">
          {t("storage.blocked")}
        </p>
      )}
      {done !== undefined && (
        <aside class="migrating small muted" data-testid="migrating">
          <span role="status">{t("storage.migrating")}</span>
          <progress value={done} max={1} aria-label={t("storage.migrating")} />
        </aside>
      )}
    </>
  );
}
