import "./post.css";
import { useEffect } from "preact/hooks";
import { memory } from "../../data/preferences";
import { t } from "../../i18n/sentences";
import { href } from "../../ui/routes";
import { checkAddress } from "./address";

const TO_BACKUP = href({ screen: "backup" });

export function AddressGone({ atBackup }: { atBackup: boolean }) {
  if (!memory.value.addressGone) return null;
  return (
    <div class="card stack problem" role="alert" data-testid="address-gone">
      <b>{t("address.gone")}</b>
      <p class="small">{t("address.advice")}</p>
      {!atBackup && (
        <a class="button" href={TO_BACKUP} data-testid="address-backup">
          {t("safari.backup")}
        </a>
      )}
    </div>
  );
}

/** Stands beside whatever hands out a link. */
export function DeadLinks() {
  useEffect(() => void checkAddress(), []);
  if (!memory.value.addressGone) return null;
  return (
    <p class="dead-links small centred" role="alert" data-testid="dead-links">
      {t("address.deadLinks")} <a href={TO_BACKUP}>{t("safari.backup")}</a>
    </p>
  );
}
