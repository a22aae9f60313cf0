import type { Table } from "../engine/types";
import { seatName } from "../i18n/format";
import { t } from "../i18n/language";
import { Dialog } from "../ui/Dialog";

export function RollOff({ table, onClose }: { table: Table; onClose(): void }) {
  const { seats } = table.setup;
  return (
    <Dialog title={t("rollOff.starter", { name: seatName(seats, 0) })} onClose={onClose}>
      <table class="list">
        <caption class="small muted">{t("rollOff.caption")}</caption>
        <tbody>
          {seats.map((_, seat) => (
            <tr key={seat} class={seat ? "" : "me"}>
              <th scope="row">{seatName(seats, seat)}</th>
              {table.roll_off?.map((pass, place) => (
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
