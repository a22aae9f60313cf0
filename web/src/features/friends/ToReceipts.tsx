import { t } from "../../i18n/sentences";
import { href } from "../../ui/routes";

export function ToReceipts() {
  return (
    <a class="quiet-action" href={href({ screen: "friends", tab: "received" })}>
      {t("receipts.open")}
    </a>
  );
}
