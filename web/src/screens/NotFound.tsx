import { t } from "../i18n/language";
import { Screen } from "../ui/Screen";

export function NotFound() {
  return (
    <Screen title={t("notFound.title")}>
      <p class="card">{t("notFound.text")}</p>
      <a class="button primary" href="#/">
        {t("nav.home")}
      </a>
    </Screen>
  );
}
