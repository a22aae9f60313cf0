// How the one table words its periods and its rows, on the screen and in a post.

import type { DayScore, Scored, TableRow } from "#generated/contract";
import { addDays, weekOf } from "../../browser/dates";
import { dailyNumber } from "../../engine/constants";
import {
  capitalised,
  dateText,
  dayName,
  dotted,
  gameNameOn,
  resultParts,
  SHORT_DATE,
  unbroken,
  WITH_WEEKDAY,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import type { PERIODS } from "../../ui/routes";

export type Period = (typeof PERIODS)[number];

export function periodTitle(period: Period, date: string): string {
  if (period === "all") return t("friends.tab.all");
  if (period === "month") return capitalised(dateText(date, { month: "long", year: "numeric" }));
  if (period === "day") {
    const number = dailyNumber(date) > 0 && dayName(date);
    return dotted(capitalised(dateText(date, WITH_WEEKDAY)), number);
  }
  const [monday = date] = weekOf(date);
  return [monday, addDays(monday, 6)].map((day) => dateText(day, SHORT_DATE)).join(" – ");
}

/** Such as "Clock, 9 turns". */
export const dailyText = ({ game, result }: Scored, date: string): string =>
  `${gameNameOn(game, date)}, ${unbroken(resultParts(game, result).main)}`;

export const bestDailyText = ({ dailies: [best], date }: DayScore): string =>
  best ? dailyText(best, date) : "";

/** What a row is ranked by. */
export const figureText = (period: Period, row: TableRow): string =>
  period === "all" ? t("ranking.weeks", { n: row.weeks_won }) : String(row.score);

/** What stands behind that figure. */
export function noteText(period: Period, { days: [day], played, days_won: n }: TableRow): string {
  if (period === "all") return t("ranking.daysWon", { n });
  if (period === "day") return day ? bestDailyText(day) : "";
  return dotted(t("friends.daysPlayed", { n: played }), n > 0 && t("ranking.wins", { n }));
}
