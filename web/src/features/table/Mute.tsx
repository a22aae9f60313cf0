import { useEffect } from "preact/hooks";
import { closeSound, prepareSound } from "../../browser/feedback";
import { settings } from "../../data/preferences";
import { t } from "../../i18n/sentences";
import { IconButton } from "../../ui/Icon";
import { useEngineStatus } from "../../ui/status";

/** The table's switch for sound. While it is off, the sound device is closed. */
export function Mute() {
  const { sound } = settings.value;
  // Opening the sound device would slow Python's start.
  const started = useEngineStatus().status.phase === "ready";
  useEffect(() => {
    if (!sound) closeSound();
    else if (started) prepareSound(settings.value);
  }, [sound, started]);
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
