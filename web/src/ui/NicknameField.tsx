import { useId, useState } from "preact/hooks";
import { settings } from "../data/preferences";
import { constants } from "../engine/constants";
import { fitNickname, fitTyped } from "../i18n/format";
import { t } from "../i18n/sentences";

export function NicknameField({ required = false }: { required?: boolean }) {
  const noteId = useId();
  const [cut, setCut] = useState(false);
  const { nickname } = settings.value;
  const { room } = fitNickname(nickname);
  const type = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    // The player should see the name as friends will.
    const { text, caret } = fitTyped(input.value, input.selectionEnd ?? input.value.length);
    setCut(text !== input.value);
    if (text !== input.value) {
      input.value = text;
      input.setSelectionRange(caret, caret);
    }
    settings.set({ nickname: text });
  };
  const latin = constants.limits.nickname_bytes;
  const limit = t("settings.nickname.limit", { latin, cyrillic: latin / 2 });
  const full = cut || !room;
  return (
    <div>
      <label class="field">
        <span class="small muted">
          {t(required ? "settings.nickname.required" : "settings.nickname")}
        </span>
        <input
          type="text"
          autocomplete="nickname"
          aria-describedby={noteId}
          required={required}
          pattern={required ? ".*\\S.*" : undefined}
          value={nickname}
          onInput={type}
        />
      </label>
      <p id={noteId} class="field-note">
        <span role="status" class="brass">
          {full && `${t("setup.nameFull")} ${limit}`}
        </span>
        {!full && (nickname ? t("settings.nickname.room", { n: room }) : limit)}
      </p>
    </div>
  );
}
