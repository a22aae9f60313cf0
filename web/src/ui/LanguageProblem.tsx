import { languageName } from "../i18n/format";
import { failedLanguage, loadLanguage } from "../i18n/language";
import { t } from "../i18n/sentences";

export function LanguageProblem() {
  const code = failedLanguage.value;
  if (!code) return null;
  return (
    <div class="card stack problem" role="alert">
      <p>{t("language.failed", { name: languageName(code) })}</p>
      <button type="button" class="button" onClick={() => loadLanguage().catch(() => {})}>
        {t("retry")}
      </button>
    </div>
  );
}
