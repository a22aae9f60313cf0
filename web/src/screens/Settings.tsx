import { offlineReady } from "../browser/offline";
import { settings } from "../browser/settings";
import { t } from "../i18n/language";
import { Install } from "../result/InstallOffer";
import { NicknameField } from "../result/Share";
import { Choice, Switch } from "../ui/fields";
import { LanguageChoice } from "../ui/LanguageChoice";
import { Card, Screen } from "../ui/Screen";

const SWITCHES = {
  table: ["sound", "haptics", "calm", "fastBots", "shortcuts"],
  children: ["kids", "gentlePrompt"],
} as const;

export function Settings() {
  return (
    <Screen title={t("nav.settings")}>
      <Card>
        <LanguageChoice />
        <Choice
          label={t("settings.theme")}
          options={["auto", "light", "dark"]}
          value={settings.value.theme}
          name={(theme) => t(`settings.theme.${theme}`)}
          onChange={(theme) => settings.set({ theme })}
        />
        <NicknameField />
      </Card>
      {Object.entries(SWITCHES).map(([group, names]) => (
        <Card key={group} title={t(`settings.${group}`)}>
          {names.map((name) => (
            <Switch
              key={name}
              label={t(`settings.${name}`)}
              checked={settings.value[name]}
              onChange={(on) => settings.set({ [name]: on })}
            />
          ))}
        </Card>
      ))}
      <a class="button" href="#/backup">
        {t("nav.backup")}
      </a>
      <Install />
      <Card title={t("settings.about")}>
        <p class="small">{t(offlineReady.value ? "offline.ready" : "offline.notYet")}</p>
        <p class="small">{t("settings.privacy")}</p>
        <p class="small">{t("top3.credit")}</p>
        <a class="button" href="licences.txt">
          {t("settings.licences")}
        </a>
      </Card>
    </Screen>
  );
}
