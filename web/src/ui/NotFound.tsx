import { t } from "../i18n/sentences";
import { href } from "./routes";
import { Screen } from "./Screen";

export function NotFound() {
  return (
    <Screen title={t("notFound.title")}>
      <p class="card">{t("notFound.text")}</p>
      <a class="button primary" href={href({ screen: "home" })}>
        {t("nav.home")}
      </a>
    </Screen>
  );
}
