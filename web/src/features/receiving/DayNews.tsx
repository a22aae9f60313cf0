// After a paste: who leads the day, and who is still to play.

import "../friends/groups.css";
import type { TableRow } from "#generated/contract";
import { today } from "../../browser/today";
import { dotted, isolated } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { Problem } from "../../ui/Loaded";
import { namesOf } from "../friends/groups-data";
import { periodTitle } from "../friends/table-words";
import { useDayNews } from "./day-news";
import type { Plan } from "./receiver";

const MISSING_NAMED = 30;

const leadText = (rows: TableRow[]): string => dotted(namesOf(rows), String(rows[0]?.score));

export function DayNews({ plan, date }: { plan: Plan; date: string }) {
  const { value, error, retry } = useDayNews(plan, date);
  const { group, leaders = [], earlier = [], missing = [] } = value ?? {};
  const [leader] = leaders;
  const [now, before] = [leaders, earlier].map((rows) => rows.map(({ person }) => person).join());
  const names = namesOf(missing, MISSING_NAMED);
  return (
    <div class="day-news" data-testid="day-news" aria-busy={!value}>
      <p class="caps brass">{dotted(group && isolated(group), periodTitle("day", date))}</p>
      {!value && !error && <p class="small muted">{t("ranking.counting")}</p>}
      <Problem error={error} onRetry={retry} />
      {leader && (
        <div class="remark">
          <Face avatar={avatarOf(leader)} />
          <p>
            <b>
              {t(now === before ? "paste.stillLeads" : "paste.leads", { who: leadText(leaders) })}
            </b>{" "}
            {before && now !== before && (
              <small class="muted own-line">{t("paste.led", { who: leadText(earlier) })}</small>
            )}
          </p>
        </div>
      )}
      {value && (
        <p class="small">
          {names
            ? t(date < today.value ? "paste.noResult" : "paste.toPlay", { names })
            : t("paste.allPlayed")}
        </p>
      )}
    </div>
  );
}
