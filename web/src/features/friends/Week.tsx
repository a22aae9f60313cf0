import type { Week as WeekStandings } from "#generated/contract";
import { addDays } from "../../browser/dates";
import { today } from "../../browser/today";
import { facts } from "../../engine/facts";
import { dateText, personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Loaded } from "../../ui/Loaded";
import { Pager } from "../../ui/Pager";
import type { DayProps } from "./Day";
import { useWeek } from "./league-data";

const WEEK = 7;

export function Week({ game, date, onDate }: DayProps) {
  const loaded = useWeek(game, date);
  const dates = loaded.value?.week.dates ?? [date];
  const ends = [dates[0], dates.at(-1)].map((day = date) =>
    dateText(day, { day: "numeric", month: "short" }),
  );
  return (
    <>
      <Pager
        label={ends.join(" – ")}
        onEarlier={() => onDate(addDays(date, -WEEK))}
        onLater={`${dates.at(-1)}` < today.value ? () => onDate(addDays(date, WEEK)) : undefined}
      />
      <Loaded from={loaded}>
        {({ week, spoiler }) => (
          <>
            {week.rows.length ? <Points week={week} /> : <p class="card">{t("friends.empty")}</p>}
            <p class="small muted">
              {t("friends.weekNote", { points: facts.place_points.join(", ") })}{" "}
              {spoiler && t("friends.todayHidden")}
            </p>
          </>
        )}
      </Loaded>
    </>
  );
}

function Points({ week }: { week: WeekStandings }) {
  return (
    <div class="card">
      <table class="list week">
        <thead>
          <tr>
            <td />
            {week.dates.map((date) => (
              <th key={date} scope="col" aria-label={dateText(date, { weekday: "long" })}>
                {dateText(date, { weekday: "short" }).slice(0, 2)}
              </th>
            ))}
            <th scope="col" aria-label={t("friends.total")}>
              Σ
            </th>
          </tr>
        </thead>
        <tbody>
          {week.rows.map((row) => (
            <tr key={row.player} class={row.me ? "me" : ""}>
              <th scope="row">
                {row.place}. <bdi>{personName(row)}</bdi>
              </th>
              {row.days.map((day, weekday) => (
                <td key={weekday}>
                  {day && !day.counted ? (
                    <span class="muted">({day.points})</span>
                  ) : (
                    (day?.points ?? "·")
                  )}
                </td>
              ))}
              <td>
                <b>{row.points}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
