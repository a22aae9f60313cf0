import { useEffect, useMemo } from "preact/hooks";
import { memory } from "../browser/settings";
import type { Moment, Table } from "../engine/types";
import { seatName } from "../i18n/format";
import { t } from "../i18n/language";
import { type GameUi, gameUi } from "./game-ui";
import { botToMove, type Session } from "./session";

const EVERYDAY = ["rolled", "kept"];

/** What the last move did. A plain roll or keep is told only when no rule has fired. */
export function story(ui: GameUi<unknown>, moment: Moment, name: (seat: number) => string) {
  const notable = moment.events.filter((event) => !EVERYDAY.includes(event.type));
  const told = (notable.length ? notable : moment.events).map((event) => ui.tell(event, name));
  const cue = notable.map((event) => ui.cues[event.type]).findLast(Boolean);
  const tone = !cue || cue === "keep" ? "" : ["bust", "duel"].includes(cue) ? "bad" : "good";
  return { text: told.join(" ").trim(), notable: notable.length > 0, tone };
}

export function Message({ table, session }: { table: Table; session: Session }) {
  const ui = gameUi(table.game);
  const { seats } = table.setup;
  const name = (seat: number): string => seatName(seats, seat);
  const { text, notable, tone } = story(ui, table, name);
  const mine = table.to_move !== null && !botToMove(table);
  const tip = useMemo(
    () => (mine && !notable ? ui.tips(table).find((key) => !memory.value.tips.includes(key)) : ""),
    [table.count],
  );
  // A tip counts as read once the player has moved on from it.
  useEffect(
    () => (tip ? () => memory.set({ tips: [...memory.value.tips, tip] }) : undefined),
    [tip],
  );

  const actor = table.events[0]?.seat;
  const several = seats.length > 1;
  const by = several && actor !== undefined ? `${name(actor)}: ` : "";
  const passes = several && table.to_move !== null && table.to_move !== actor;
  const advice = (mine && ui.nudge?.(table)) || (tip && t(tip, table.view as object));
  const rolled = notable && table.events.find((event) => event.type === "rolled");
  const spoken = [
    by + (rolled ? ui.tell(rolled, name) : ""),
    text,
    passes && `${t("table.toMove")} ${name(table.to_move ?? 0)}.`,
    mine && ui.status(table),
    advice,
  ];
  const shown = session.caughtUp.value
    ? t("table.caughtUp")
    : [(notable || !advice) && text && (passes ? by : "") + text, advice].filter(Boolean).join(" ");
  return (
    <div class="message">
      <p key={table.count} class={advice && !notable ? "tip" : tone} aria-hidden="true">
        {shown}
      </p>
      <div class="unseen" role="status">
        <p key={table.count}>{spoken.filter(Boolean).join(" ")}</p>
      </div>
    </div>
  );
}
