import { useEffect, useState } from "preact/hooks";
import { prepareSound } from "../browser/feedback";
import { today } from "../browser/today";
import { stayAwake } from "../browser/wake-lock";
import type { Table } from "../engine/types";
import { dateText, seatName } from "../i18n/format";
import { t } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { EngineStatus } from "../ui/EngineStatus";
import { IconButton } from "../ui/Icon";
import { LanguageChoice } from "../ui/LanguageChoice";
import { Problem } from "../ui/Loaded";
import { Screen } from "../ui/Screen";
import { gameUi } from "./game-ui";
import { Hint } from "./Hint";
import { useKeptFocus, useTableInput } from "./input";
import { Message } from "./Message";
import { RollOff } from "./RollOff";
import { Seats } from "./Seats";
import type { Session } from "./session";

/** What sets a game apart from an ordinary one. */
export function marksOf(table: Table): string[] {
  const { seats, real_dice } = table.setup;
  const ahead = seats.flatMap((seat, place) =>
    seat.head_start ? [`${seatName(seats, place)} +${seat.head_start}`] : [],
  );
  return [
    real_dice && t("mark.realDice"),
    ["practice", "challenge"].includes(table.mode) && t(`mark.${table.mode}`),
    table.late && t("mark.late"),
    table.hinted && t("mark.hinted"),
    ahead.length > 0 && t("mark.headStart", { seats: ahead.join(", ") }),
  ].filter((mark) => mark !== false);
}

export function NewDay({ table }: { table: Table }) {
  const passed = table.mode === "daily" && table.date && table.date < today.value;
  // Someone who has begun a past day on purpose needs no reminder.
  if (!passed || (table.late && table.count)) return null;
  return (
    <a class="new-day small" href={`#/daily/${table.game}`}>
      {t("daily.newDay")}
    </a>
  );
}

export function TableScreen({ session }: { session: Session }) {
  const table = session.table.value;
  const ui = gameUi(table.game);
  const [dialog, setDialog] = useState(table.roll_off?.length ? "roll-off" : "");
  const close = (): void => setDialog("");
  useEffect(() => session.hold(dialog !== ""), [dialog]);
  useEffect(() => (table.setup.real_dice ? stayAwake() : undefined), []);
  useEffect(prepareSound, []);
  useTableInput(session);

  const tools = (
    <>
      {table.coached && <Hint table={table} session={session} />}
      <IconButton icon="help" label={t("table.help")} onClick={() => setDialog("help")} />
    </>
  );
  const notes = [table.date && dateText(table.date), ...marksOf(table)].filter(Boolean);
  const title = `${t(`${table.game}.name`)} · ${ui.when(table)}`;
  return (
    <Screen title={title} note={notes.join(" · ")} tools={tools} class={`table ${table.game}`}>
      <Seats table={table} />
      <div class="stage">
        <div>
          <ui.Stage table={table} session={session} />
        </div>
      </div>
      <Message table={table} session={session} />
      <div class="gauges">
        <ui.Gauges table={table} session={session} />
      </div>
      <Moves session={session} />
      <div class="alerts">
        <NewDay table={table} />
        <EngineStatus />
        <Problem error={session.error.value} />
      </div>
      {dialog === "roll-off" && <RollOff table={table} onClose={close} />}
      {dialog === "help" && (
        <Dialog title={t("table.help")} onClose={close}>
          <LanguageChoice />
          <ui.Rules />
          <p class="small muted">{t("rules.keys")}</p>
        </Dialog>
      )}
    </Screen>
  );
}

function Moves({ session }: { session: Session }) {
  const table = session.table.value;
  const ui = gameUi(table.game);
  useKeptFocus();
  return (
    <fieldset
      class="moves"
      tabIndex={-1}
      aria-label={t("table.moves")}
      aria-busy={session.busy.value}
      data-count={table.count}
    >
      <ui.Moves table={table} session={session} />
    </fieldset>
  );
}
