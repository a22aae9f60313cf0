import { languageName } from "../i18n/format";
import { failedLanguage, loadLanguage } from "../i18n/language";
import { t } from "../i18n/sentences";
import { useRefetch } from "./refetch";

export function LanguageProblem() {
  const code = failedLanguage.value;
  const { outdated, retry } = useRefetch(Boolean(code), () => loadLanguage().catch(() => {}));
  if (!code) return null;
  return (
    <div class="card stack problem" role="alert">
      <p>{outdated || t("language.failed", { name: languageName(code) })}</p>
      <button type="button" class="button" onClick={retry}>
        {t("retry")}
      </button>
    </div>
  );
}
