import { useId, useState } from "preact/hooks";
import { settings } from "../data/preferences";
import { constants } from "../engine/constants";
import { nicknameRoom } from "../i18n/letters";
import { t } from "../i18n/sentences";
import { NameInput } from "./inputs";

export function NicknameField({ required = false }: { required?: boolean }) {
  const noteId = useId();
  const [cut, setCut] = useState(false);
  const { nickname } = settings.value;
  const room = nicknameRoom(nickname);
  const take = (name: string, wasCut: boolean): void => {
    setCut(wasCut);
    settings.set({ nickname: name });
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
        <NameInput
          autocomplete="nickname"
          aria-describedby={noteId}
          required={required}
          value={nickname}
          room={nicknameRoom}
          onName={take}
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
