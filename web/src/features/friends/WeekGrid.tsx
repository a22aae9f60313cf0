import type { Week } from "#generated/contract";
import { dateText, personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Name } from "../../ui/Name";

/** Each day's points. */
export function WeekGrid({ week }: { week: Week }) {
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
            <tr key={row.person} class={row.me ? "me" : ""}>
              <th scope="row">
                {row.place}. <Name>{personName(row)}</Name>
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
