import type { Overview } from "#generated/contract";
import { weekOf } from "../../browser/dates";
import { today } from "../../browser/today";
import { DAILY_GAMES } from "../../engine/facts";
import { dateText } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { href } from "../../ui/routes";
import { playedOnTime, resultOn } from "./dailies";

/** A coin for each day on which a daily was played. It leads to the archive. */
export function Week({ overview }: { overview: Overview }) {
  const stateOn = (date: string) => {
    if (playedOnTime(overview, date)) return "done";
    return DAILY_GAMES.some((game) => resultOn(overview, game, date)) ? "late" : "missed";
  };
  const days = weekOf(today.value).map((date) => ({ date, state: stateOn(date) }) as const);
  const n = days.filter(({ state }) => state !== "missed").length;
  return (
    <a class="card days" href={href({ screen: "archive" })} title={t("nav.archive")}>
      <span class="unseen">{t("home.week", { n })}</span>
      {days.map(({ date, state }) => (
        <span key={date} class={date === today.value ? "day today" : "day"} aria-hidden="true">
          <span class={`coin ${state}`}>
            {state === "missed" ? Number(date.slice(-2)) : <Icon name="check" />}
          </span>
          {dateText(date, { weekday: "short" }).slice(0, 2)}
        </span>
      ))}
      <Icon name="next" />
    </a>
  );
}
