// The one table, for a day, a week, a month or all time.

import "./periods.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { DayScore, TableRow } from "#generated/contract";
import { today } from "../../browser/today";
import { DAILIES } from "../../engine/constants";
import { gameName, personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { botAvatar } from "../../ui/avatars";
import { avatarOf, Face } from "../../ui/Face";
import { CountedSoFar, Loaded } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { OnwardTile } from "../../ui/OnwardTile";
import { href } from "../../ui/routes";
import { Breakdown } from "./Breakdown";
import { InviteSomeone } from "./InviteSomeone";
import { type ShownTable, useShownTable } from "./league-data";
import { Crown, Podium } from "./Podium";
import { DailySign, Signs } from "./Signs";
import { RecapOffer, TableFooter } from "./TableFooter";
import { figureText, noteText, type Period } from "./table-words";

/** A player below so many rows is told their place at the top. */
const ROWS_IN_VIEW = 6;

export function PeriodTable({ period, date }: { period: Period; date: string }) {
  const loaded = useShownTable(period, date);
  const table = loaded.value;
  return (
    <>
      <div class="stack league">
        <Loaded from={loaded}>{(shown) => <TableContents table={shown} />}</Loaded>
      </div>
      <TableFooter table={table} />
    </>
  );
}

interface ContentsProps {
  table: ShownTable;
  /** What a link's screen says under it. That screen has its own way to a game. */
  posted?: VNode;
  /** Whether people are known to be missing, so that it has no podium and no places. */
  isPart?: boolean;
}

export function TableContents({ table, posted, isPart }: ContentsProps) {
  const { period, date, rows, unscored, graded, counted } = table;
  const [game] = DAILIES;
  const isOut = !posted && period === "day" && ![...rows, ...unscored].some((row) => row.me);
  return (
    <>
      {graded ? (
        !isPart && <Podium key={table.group?.id} rows={rows} crowned={table.crowned} />
      ) : (
        <div class="still-counting" role="status">
          {counted ? <CountedSoFar counted={counted} /> : t("ranking.counting")}
        </div>
      )}
      {rows.length > 0 && <Rows table={isPart ? { ...table, graded: false } : table} />}
      {!posted && <RecapOffer table={table} />}
      {graded && !rows.length && !unscored.length && <p class="card">{t("friends.empty")}</p>}
      {posted ?? <InviteSomeone />}
      {isOut && game && date === today.value && (
        <OnwardTile
          to={{ screen: "daily", game }}
          title={t("ranking.join")}
          note={t("ranking.join.note")}
        />
      )}
      {period === "day" && rows.length + unscored.length > 0 && (
        <nav class="game-tables" aria-label={t("ranking.games")}>
          {DAILIES.map((game) => (
            <a key={game} class="button" href={href({ screen: "friends", tab: "day", game, date })}>
              <DailySign game={game} /> {gameName(game)}
            </a>
          ))}
        </nav>
      )}
      {unscored.length > 0 && (
        <p class="small muted centred">
          {t("ranking.unscored", { names: unscored.map(personName).join(", ") })}
        </p>
      )}
      {rows.length > 0 && (
        <p class="small muted centred">
          {t(`ranking.rule.${period}`)} {rows.some((row) => row.tie_broken) && t("ranking.tie")}
        </p>
      )}
    </>
  );
}

function Rows({ table }: { table: ShownTable }) {
  const { period, date, rows, watchmaker, graded } = table;
  const [opened, open] = useState<number | "watchmaker">();
  const ownButton = useRef<HTMLButtonElement>(null);
  const farDown = graded && rows.slice(ROWS_IN_VIEW).find((row) => row.me);
  const toOwnRow = (): void => {
    ownButton.current?.scrollIntoView({ block: "center" });
    ownButton.current?.focus({ preventScroll: true });
  };
  const signs = (days: DayScore[]) => <Signs {...{ period, date, days }} />;
  const line = (row: TableRow) => (
    <li key={row.person} class={row.me ? "me" : ""}>
      <button
        type="button"
        ref={row.me ? ownButton : undefined}
        aria-haspopup="dialog"
        onClick={() => open(row.person)}
      >
        <b class="place serif">{graded ? row.place : "–"}</b> <Face avatar={avatarOf(row)} />
        <span class="entrant">
          <span>
            <span class="who">
              <Name class="name">{personName(row)}</Name>
              <Crown
                worn={table.crowned.includes(row.person)}
                justWon={period === "week" && table.over}
              />
            </span>{" "}
            <small class="muted note">{noteText(period, row)}</small>
          </span>
          {signs(row.days)}
        </span>{" "}
        <b class={period === "all" ? "figure wins serif" : "figure serif"}>
          {graded || period === "all" || row.score ? figureText(period, row) : "…"}
        </b>
      </button>
    </li>
  );
  const lines = rows.map(line);
  if (watchmaker && graded) {
    const mark = (
      <li key="watchmaker" class="to-beat muted">
        <button type="button" aria-haspopup="dialog" onClick={() => open("watchmaker")}>
          <Face avatar={botAvatar("watchmaker")} />
          <span class="entrant">
            <span>
              {t("bot.watchmaker")} <small class="note">{t("ranking.mark")}</small>
            </span>
            {signs(watchmaker.days)}
          </span>{" "}
          <b class="figure serif">{watchmaker.score}</b>
        </button>
      </li>
    );
    lines.splice(watchmaker.below, 0, mark);
  }
  const told = opened === "watchmaker" ? watchmaker : rows.find((row) => row.person === opened);
  return (
    <>
      {farDown && (
        <button type="button" class="quiet-action to-own-row" onClick={toOwnRow}>
          {t("ranking.own", { place: farDown.place, of: rows.length })}
        </button>
      )}
      <ol class="card standings one-table" data-testid="table" aria-busy={!graded}>
        {lines}
      </ol>
      {told && <Breakdown table={table} row={told} onClose={() => open(undefined)} />}
    </>
  );
}
