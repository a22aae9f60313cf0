import { languageName } from "../i18n/format";
import { failedLanguage, loadLanguage } from "../i18n/language";
import { t } from "../i18n/sentences";

/** Stands wherever a language can be chosen. */
export function LanguageProblem() {
  const code = failedLanguage.value;
  if (!code) return null;
  return (
    <div class="card stack problem" role="alert">
      <p>{t("language.failed", { name: languageName(code) })}</p>
      <button type="button" class="button" onClick={() => loadLanguage(code).catch(() => {})}>
        {t("retry")}
      </button>
    </div>
  );
}
