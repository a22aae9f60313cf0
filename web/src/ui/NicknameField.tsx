import { settings } from "../data/preferences";
import { facts } from "../engine/facts";
import { t } from "../i18n/sentences";

export function NicknameField() {
  const type = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    // A code holds so many bytes, and the player should see the name as friends will.
    const room = new Uint8Array(facts.limits.nickname_bytes);
    const { read } = new TextEncoder().encodeInto(input.value, room);
    if (read < input.value.length) input.value = input.value.slice(0, read);
    settings.set({ nickname: input.value });
  };
  return (
    <label class="field">
      <span class="small muted">{t("settings.nickname")}</span>
      <input type="text" autocomplete="nickname" value={settings.value.nickname} onInput={type} />
    </label>
  );
}
