import type { NewGame } from "#generated/contract";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Face, type NamedAvatar } from "../../ui/Face";
import { Name } from "../../ui/Name";

interface RollOffProps {
  avatars: NamedAvatar[];
  passes: NewGame["roll_off"];
  onClose(): void;
}

export function RollOff({ avatars, passes, onClose }: RollOffProps) {
  return (
    <Dialog title={t("rollOff.starter", { name: avatars[0]?.name ?? "" })} onClose={onClose}>
      <table class="list roll-off">
        <caption class="small muted">{t("rollOff.caption")}</caption>
        <tbody>
          {avatars.map((avatar, seat) => (
            <tr key={seat} class={seat ? "" : "me"}>
              <th scope="row">
                <Face avatar={avatar} /> <Name>{avatar.name}</Name>
              </th>
              {passes.map((pass, place) => (
                <td key={place} class="number">
                  {pass[seat]?.map((face, die) => (
                    <b key={die} class="thrown serif" style={{ "--delay": place * 4 + seat }}>
                      {face}{" "}
                    </b>
                  ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" class="button primary" onClick={onClose}>
        {t("play")}
      </button>
    </Dialog>
  );
}
