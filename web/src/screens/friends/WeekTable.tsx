import { addDays, today } from "../../browser/today";
import { ask } from "../../engine/client";
import { facts } from "../../engine/facts";
import type { Week } from "../../engine/types";
import { dateText, personName } from "../../i18n/format";
import { t } from "../../i18n/language";
import { readAll } from "../../store/database";
import { roster } from "../../store/profile";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/load";
import { Pager } from "../../ui/Pager";
import { type DayProps, isRevealed } from "./DayTable";

const WEEK = 7;

export function WeekTable({ game, date, onDate }: DayProps) {
  const loaded = useLoad(async () => {
    const spoiler = !(await isRevealed(game, today.value));
    const lastShown = addDays(today.value, spoiler ? -1 : 0);
    const nearby = await readAll("results", "date", addDays(date, -WEEK), addDays(date, WEEK));
    const results = nearby.filter(
      (result) => result.game === game && `${result.date}` <= lastShown,
    );
    const week = await ask("week_table", { game, date, results, roster: roster() });
    return { week, spoiler: spoiler && week.dates.includes(today.value) };
  }, [game, date, today.value]);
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
              {t("friends.weekNote", { points: facts.placePoints.join(", ") })}{" "}
              {spoiler && t("friends.todayHidden")}
            </p>
          </>
        )}
      </Loaded>
    </>
  );
}

function Points({ week }: { week: Week }) {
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
