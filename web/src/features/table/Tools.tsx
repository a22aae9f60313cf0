import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../i18n/sentences";
import type { Table } from "../../play/table";
import { IconButton } from "../../ui/Icon";
import { FlatTable, layFlat } from "./flat";
import { Hint } from "./Hint";
import { Mute } from "./Mute";
import { controlsOf } from "./open-game";

function Undo({ table }: { table: Table }) {
  const { onUndo } = controlsOf(table);
  return (
    <IconButton
      icon="undo"
      label={t("table.undo")}
      shortcut="KeyU"
      data-testid="flat-undo"
      disabled={!onUndo}
      onClick={() => onUndo?.()}
    />
  );
}

/** The header's buttons. A flat table has them in its corners. */
export function Tools({ table, menu }: { table: Table; menu: ComponentChildren }) {
  const state = table.pacer.shown.value;
  const flat = useContext(FlatTable);
  const hint = state.coached && <Hint table={table} />;
  if (!flat) {
    return (
      <>
        <Mute />
        {hint}
        {menu}
      </>
    );
  }
  return (
    <>
      <div class="corner menu-corner">{menu}</div>
      <div class="corner play-corner" style={{ "--edge-number": flat.place.edge }}>
        {state.setup.real_dice && <Undo table={table} />}
        {hint}
      </div>
      <div class="corner leave-corner">
        <Mute />
        <IconButton
          icon="upright"
          label={t("table.flat.leave")}
          data-testid="flat-leave"
          onClick={() => layFlat(state, false)}
        />
      </div>
    </>
  );
}
