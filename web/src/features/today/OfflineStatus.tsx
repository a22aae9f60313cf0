import { offlineFailed, offlineReady, refreshOffline } from "../../browser/offline";
import { t } from "../../i18n/sentences";

export function OfflineStatus() {
  return (
    <>
      <p class="offline muted centred" role="status">
        {offlineReady.value ? t("offline.ready") : offlineFailed.value && t("offline.failed")}
      </p>
      {offlineFailed.value && (
        <button type="button" class="button" onClick={refreshOffline}>
          {t("retry")}
        </button>
      )}
    </>
  );
}
