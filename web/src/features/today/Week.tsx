import type { Overview } from "#generated/contract";
import { weekOf } from "../../browser/dates";
import { today } from "../../browser/today";
import { DAILIES } from "../../engine/constants";
import { dateText } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { Medal, medalText } from "../../ui/Medal";
import { href } from "../../ui/routes";
import { playedOnTime, resultOn } from "./dailies";

/** Each day's best medal, with its skill on it. It leads to the archive. */
export function Week({ overview }: { overview: Overview }) {
  const stateOn = (date: string) => {
    if (playedOnTime(overview, date)) return "done";
    return DAILIES.some((game) => resultOn(overview, game, date)) ? "late" : "missed";
  };
  const days = weekOf(today.value).map(
    (date) => ({ date, state: stateOn(date), best: overview.medals[date] }) as const,
  );
  const n = days.filter(({ state }) => state !== "missed").length;
  const medals = days.flatMap(({ date, best }) =>
    best ? `${dateText(date, { weekday: "long" })}: ${medalText(best)}` : [],
  );
  const check = <Icon name="check" />;
  return (
    <a class="card days" href={href({ screen: "archive" })} title={t("nav.archive")}>
      <span class="unseen">{[t("home.week", { n }), ...medals].join(". ")}</span>
      {days.map(({ date, state, best }) => (
        <span key={date} class={date === today.value ? "day today" : "day"} aria-hidden="true">
          <span class={`coin ${state}${best ? " with-medal" : ""}`}>
            {best && <Medal {...best} />}
            {!best && state !== "missed" && check}
          </span>
          {dateText(date, { weekday: "short" }).slice(0, 2)}
        </span>
      ))}
    </a>
  );
}
