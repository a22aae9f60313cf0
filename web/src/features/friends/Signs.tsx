// A row's days at a glance. Its breakdown has the same in words.

import type { DailyId, DayScore } from "#generated/contract";
import { weekOf } from "../../browser/dates";
import { DAILIES } from "../../engine/constants";
import type { Period } from "./table-words";

const signs = import.meta.glob<string>("../../{dailies,games}/*/sign.svg", {
  eager: true,
  import: "default",
});

export const signUrl = (game: DailyId): string | undefined =>
  signs[`../../dailies/${game}/sign.svg`] ?? signs[`../../games/${game}/sign.svg`];

/** A daily without a `sign.svg` gets a plain dot. */
export function DailySign({ game }: { game: DailyId }) {
  const sign = signUrl(game);
  return <i class="daily-sign" style={sign && { background: `url("${sign}")` }} />;
}

/** A day's dailies, or a bar for each day of a week. */
export function Signs({ period, date, days }: { period: Period; date: string; days: DayScore[] }) {
  if (period === "day") {
    const played = days[0]?.dailies.map(({ game }) => game);
    return (
      <span class="signs">
        {DAILIES.map((game) =>
          played?.includes(game) ? (
            <DailySign key={game} game={game} />
          ) : (
            <i key={game} class="no-sign" />
          ),
        )}
      </span>
    );
  }
  if (period !== "week") return null;
  return (
    <span class="day-bars">
      {weekOf(date).map((own) => {
        const { score = 0, counted = false } = days.find((day) => day.date === own) ?? {};
        return <i key={own} class={counted ? "adds" : ""} style={{ height: `${score}%` }} />;
      })}
    </span>
  );
}
