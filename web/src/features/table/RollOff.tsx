import type { NewGame, Seat } from "#generated/contract";
import { seatName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";

interface RollOffProps {
  seats: Seat[];
  passes: NewGame["roll_off"];
  onClose(): void;
}

export function RollOff({ seats, passes, onClose }: RollOffProps) {
  return (
    <Dialog title={t("rollOff.starter", { name: seatName(seats, 0) })} onClose={onClose}>
      <table class="list">
        <caption class="small muted">{t("rollOff.caption")}</caption>
        <tbody>
          {seats.map((_, seat) => (
            <tr key={seat} class={seat ? "" : "me"}>
              <th scope="row">{seatName(seats, seat)}</th>
              {passes.map((pass, place) => (
                <td key={place} class="number">
                  {pass[seat]?.join(" + ")}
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
