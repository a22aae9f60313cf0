import { canVibrate } from "../../browser/feedback";
import { offlineReady } from "../../browser/offline";
import { settings } from "../../data/preferences";
import { GAMES } from "../../engine/constants";
import { gameUi } from "../../games/registry";
import { type PlainKey, t } from "../../i18n/sentences";
import { OwnAnimalChoice } from "../../ui/AnimalChoice";
import { Choice, Switch } from "../../ui/fields";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { NicknameField } from "../../ui/NicknameField";
import { href } from "../../ui/routes";
import { Card, Screen } from "../../ui/Screen";
import { Install } from "./InstallOffer";

const THEMES = ["auto", "light", "dark"] as const;
const AT_THE_TABLE: { title: PlainKey; switches: Record<string, PlainKey> } = {
  title: "settings.table",
  switches: {
    sound: "settings.sound",
    haptics: "settings.haptics",
    calm: "settings.calm",
    ghosts: "settings.ghosts",
    slowBots: "settings.slowBots",
    shortcuts: "settings.shortcuts",
  },
};

const isOffered = ([name]: [string, PlainKey]): boolean => name !== "haptics" || canVibrate;

export function Settings() {
  const games = GAMES.map(gameUi);
  const groups = [AT_THE_TABLE, ...games.flatMap((game) => game.settings ?? [])];
  return (
    <Screen title={t("nav.settings")}>
      <Card>
        <LanguageChoice />
        <Choice
          label={t("settings.theme")}
          options={THEMES}
          value={THEMES.find((theme) => theme === settings.value.theme) ?? "auto"}
          name={(theme) => t(`settings.theme.${theme}`)}
          onChange={(theme) => settings.set({ theme })}
        />
        <NicknameField />
        <OwnAnimalChoice />
      </Card>
      {groups.map(({ title, switches }) => (
        <Card key={title} title={t(title)}>
          {Object.entries(switches)
            .filter(isOffered)
            .map(([name, label]) => (
              <Switch
                key={name}
                label={t(label)}
                checked={settings.value[name] === true}
                onChange={(on) => settings.set({ [name]: on })}
              />
            ))}
        </Card>
      ))}
      <a class="button" href={href({ screen: "backup" })}>
        {t("nav.backup")}
      </a>
      <Install />
      <Card title={t("settings.about")}>
        <p class="small">{t(offlineReady.value ? "offline.ready" : "offline.notYet")}</p>
        <p class="small">{t("settings.privacy")}</p>
        {games.map(
          ({ credit }) =>
            credit && (
              <p key={credit} class="small">
                {t(credit)}
              </p>
            ),
        )}
        <a class="button" href={href({ screen: "licences" })}>
          {t("settings.licences")}
        </a>
      </Card>
    </Screen>
  );
}
