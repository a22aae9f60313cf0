import { settings } from "../data/preferences";
import { languageName } from "../i18n/format";
import { LANGUAGES, wantedLanguage } from "../i18n/language";
import { t } from "../i18n/sentences";
import { Choice } from "./fields";

export function LanguageChoice() {
  return (
    <Choice
      label={t("settings.language")}
      options={LANGUAGES}
      value={wantedLanguage.value}
      name={languageName}
      onChange={(language) => settings.set({ language })}
    />
  );
}
