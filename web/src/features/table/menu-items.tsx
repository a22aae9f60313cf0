import { t } from "../../i18n/sentences";
import type { Table } from "../../play/table";
import { go } from "../../ui/router";
import { canLieFlat, layFlat, liesFlat } from "./flat";
import { Help } from "./Help";
import { Players } from "./players/Players";
import { canBeCorrected } from "./sheet-game";
import type { MenuItem } from "./TableMenu";

/** What the table's menu offers now. The rules come last, and are always there. */
export function menuItems(table: Table, racesWatchmaker: boolean): MenuItem[] {
  const state = table.pacer.shown.value;
  const items: (MenuItem | false)[] = [
    canLieFlat(state) && {
      icon: liesFlat(state) ? "upright" : "flat",
      label: t(liesFlat(state) ? "table.flat.leave" : "table.flat.lay"),
      testId: "flat-switch",
      act: () => layFlat(state, !liesFlat(state)),
    },
    state.setup.seats.length > 1 && {
      icon: "friends",
      label: t("setup.players"),
      testId: "players",
      dialog: (onClose) => <Players {...{ table, onClose }} />,
    },
    canBeCorrected(state) && {
      icon: "sheet",
      label: t("sheet.menu"),
      testId: "score-sheet",
      act: () => go({ screen: "sheet", game: state.game, id: state.id }),
    },
    {
      icon: "help",
      label: t("table.help"),
      testId: "help",
      dialog: (onClose) => <Help {...{ state, racesWatchmaker, onClose }} />,
    },
  ];
  return items.filter((item) => item !== false);
}
