import type { Moment, Table } from "../../engine/types";
import { seatName } from "../../i18n/format";
import { t } from "../../i18n/language";
import type { AtTable } from "../../table/game-ui";
import { MoveButton, UndoButton } from "../../table/MoveButton";
import { Pace } from "../../table/Pace";
import { Icon } from "../../ui/Icon";
import { Staircase } from "./Staircase";
import { Joker, RealDiceTray, Tray } from "./Tray";
import { endedRow, type Top3View } from "./view";

const RECENT_ATTEMPTS = 5;

export function Stage({ table, session }: AtTable<Top3View>) {
  const row = (!session.tumbling.value && endedRow(table)) || table.view;
  const rescued = session.live && table.events.some((event) => event.type === "rescued");
  return (
    <div class={rescued ? "top3-stage rescued" : "top3-stage"}>
      <Staircase row={row} steps={table.view.steps} />
      {table.setup.real_dice ? (
        <RealDiceTray moment={table} session={session} />
      ) : (
        <>
          <Tray moment={table} session={session} />
          <Joker moment={table} session={session} />
        </>
      )}
    </div>
  );
}

export function Picture({ moment, best }: { moment: Moment<Top3View>; best?: string }) {
  return (
    <div class="top3-stage still">
      <Staircase row={endedRow(moment) ?? moment.view} steps={moment.view.steps} />
      <Tray moment={moment} best={best} />
      {moment.view.joker?.face && <Joker moment={moment} best={best} />}
    </div>
  );
}

/** The latest attempts, as the way to the whole sheet. A crowd sees only the mover's line. */
export function Gauges({ table, session }: AtTable<Top3View>) {
  const { view, setup } = table;
  const points = view.sheet.at(-1)?.points ?? [];
  const last = Math.max(
    view.attempt,
    Math.min(view.attempts_each ?? RECENT_ATTEMPTS, RECENT_ATTEMPTS),
  );
  const first = Math.max(0, last - RECENT_ATTEMPTS);
  const attempts = Array.from({ length: last - first }, (_, place) => first + place);
  const seats = points.length > 2 ? [table.to_move ?? 0] : [...points.keys()];
  return (
    <div class="top3-gauges">
      <a class="card recent" href={`#/sheet/${table.game}${table.count ? `/${table.id}` : ""}`}>
        <span class="unseen">{t("sheet.title")}</span>
        <span class="lines" aria-hidden="true">
          {seats.map((seat) => (
            <span key={seat}>
              <span class="name muted">
                {seats.length > 1 ? seatName(setup.seats, seat) : t("sheet.short")}
              </span>
              {attempts.map((attempt) => (
                <b key={attempt}>{points[seat]?.[attempt] ?? "·"}</b>
              ))}
            </span>
          ))}
        </span>
        <Icon name="next" />
      </a>
      <Pace table={table} session={session} />
    </div>
  );
}

export function Moves({ table, session }: AtTable<Top3View>) {
  const real = table.setup.real_dice;
  const ending = table.legal.includes("end");
  const rescue = ending && !real && table.view.joker;
  const choosing = table.view.rolled.length > 0;
  return (
    <>
      {(real || ending) && (
        <MoveButton session={session} move="end" class="button" shortcut="KeyE">
          {t(real ? "top3.nothingHigher" : "top3.move.end")}{" "}
          <small>{ending && t("top3.endsWith", table.view)}</small>
        </MoveButton>
      )}
      {rescue && (
        <MoveButton session={session} move="joker" class="button primary">
          {t("top3.jokerFace", rescue)} <small>{t("top3.jokerCost", rescue)}</small>
        </MoveButton>
      )}
      {real ? (
        <UndoButton session={session} />
      ) : (
        <MoveButton
          session={session}
          move="roll"
          class={rescue ? "replaced" : "button primary"}
          shortcut="KeyR"
          testId="roll"
        >
          {t(choosing ? "top3.tapDie" : "move.roll")}{" "}
          <small>{!choosing && t("top3.dice", { n: table.view.dice_left })}</small>
        </MoveButton>
      )}
    </>
  );
}

export function SeatDetail({ table, seat }: { table: Table<Top3View>; seat: number }) {
  const { games_won, format } = table.view;
  if (!games_won && format.kind !== "points") return null;
  const text = t(games_won ? "top3.gamesOf" : "top3.playingTo", {
    n: games_won?.[seat],
    ...format,
  });
  return <small class="detail">{text}</small>;
}
