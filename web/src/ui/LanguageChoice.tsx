import { settings } from "../browser/settings";
import { languageName } from "../i18n/format";
import { LANGUAGES, t, wantedLanguage } from "../i18n/language";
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
