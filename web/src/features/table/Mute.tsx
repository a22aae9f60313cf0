import { useEffect } from "preact/hooks";
import { closeSound, prepareSound } from "../../browser/feedback";
import { settings } from "../../data/preferences";
import { t } from "../../i18n/sentences";
import { IconButton } from "../../ui/Icon";

/** The table's switch for sound. While it is off, the sound device is closed. */
export function Mute() {
  const { sound } = settings.value;
  useEffect(() => (sound ? prepareSound(settings.value) : closeSound()), [sound]);
  return (
    <IconButton
      icon={sound ? "sound" : "muted"}
      label={t("settings.sound")}
      aria-pressed={sound}
      shortcut="KeyM"
      onClick={() => settings.set({ sound: !sound })}
    />
  );
}
