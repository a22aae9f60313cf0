// A table's messages: its places, and then a link with the results behind them.

import type { Group, Recap, TableLine, TableMark } from "#generated/contract";
import { today } from "../../browser/today";
import {
  dotted,
  gameNameOn,
  markedName,
  marksText,
  postedDay,
  resultText,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { useTask } from "../../ui/services";
import { cardText } from "../post/picture/cards";
import { usePost } from "../post/post";
import type { ShownTable } from "./league-data";
import { type GameTable, posted, recapCards, recapTitle } from "./table-pictures";
import { figureText, noteText } from "./table-words";

interface Contents {
  group: Group | null;
  title: string;
  kind: TableMark["kind"];
  /** They stand above the places. */
  remarks?: string[];
  lines: TableLine[];
}

/** `contents` gives nothing while the table is not final. */
const useMessages = (contents: () => Contents | undefined, inputs: unknown[]) =>
  usePost(async (data, signing) => {
    const given = contents();
    if (!given) return { messages: [] };
    const { group, title, kind, remarks = [], lines } = given;
    const above = remarks.map((line) => ({ line, person: signing.roster.me, codes: [] }));
    const messages = await data.engine.ask("messages.table", {
      title: dotted("Dice O’Clock", group && markedName(group.name), title),
      kind,
      lines: [...above, ...lines],
      signing: { ...signing, group: group?.id ?? null },
    });
    return { messages };
  }, inputs);

function linesOf({ period, rows, unscored, crowned }: ShownTable): TableLine[] {
  const placed = rows.map((row) => {
    const crown = crowned.includes(row.person) ? " 👑" : "";
    const figure = dotted(figureText(period, row), period === "all" && noteText(period, row));
    return { ...row, line: `${row.place}. ${posted(row)}${crown}: ${figure}` };
  });
  const others = unscored.map((row) => ({ ...row, line: `– ${posted(row)}: ${t("score.none")}` }));
  return [...placed, ...others].map(({ person, codes, line }) => ({ person, codes, line }));
}

/** A longer table carries no results, and is as long as a day's may be. */
const kindOf = ({ period }: ShownTable) => (period === "week" ? period : "day");

export const useTablePost = (table: ShownTable) =>
  useMessages(
    () => (table.graded ? { ...table, kind: kindOf(table), lines: linesOf(table) } : undefined),
    [table],
  );

export const useGameTablePost = ({ game, date, group, rows }: GameTable, graded: boolean) =>
  useMessages(() => {
    const lines = rows.map((row) => {
      const skill = typeof row.skill === "number" && `🧠${row.skill}`;
      const line = `${row.place ? `${row.place}.` : "–"} ${posted(row)}: ${resultText(row.result)}`;
      return { person: row.person, codes: [row.code], line: dotted(line, skill, marksText(row)) };
    });
    const title = dotted(postedDay(date), gameNameOn(game, date));
    return graded ? { group, title, kind: "game", lines } : undefined;
  }, [rows, group, graded]);

export const useRecap = (week: ShownTable) =>
  useTask((data) => data.engine.ask("league.recap", { week, today: today.value }), [week]);

/** The week's own post, with the awards above its places. */
export const useRecapPost = (week: ShownTable, recap: Recap | undefined) =>
  useMessages(
    () =>
      recap && {
        group: week.group,
        kind: "week",
        title: dotted(recapTitle(recap.over), week.title),
        remarks: recapCards(recap).map(cardText),
        lines: linesOf(week),
      },
    [week, recap],
  );
