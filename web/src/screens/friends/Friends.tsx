import { replace } from "../../browser/router";
import { isDate, today } from "../../browser/today";
import { t } from "../../i18n/language";
import { Choice, GameChoice, gameOr } from "../../ui/fields";
import { Screen } from "../../ui/Screen";
import { DayTable } from "./DayTable";
import { People } from "./People";
import { WeekTable } from "./WeekTable";

const TABS = ["day", "week", "people"];

/** `#/friends/TAB/GAME/DATE` */
export function Friends({ path }: { path: string[] }) {
  const tab = TABS.find((known) => known === path[0]) ?? "day";
  const game = gameOr(path[1]);
  const date = path[2] && isDate(path[2]) && path[2] < today.value ? path[2] : today.value;
  const show = (change: object): void =>
    replace(`friends/${Object.values({ tab, game, date, ...change }).join("/")}`);
  const Table = tab === "day" ? DayTable : WeekTable;
  return (
    <Screen title={t("nav.friends")}>
      <Choice
        label={t("nav.friends")}
        hideLabel
        options={TABS}
        value={tab}
        name={(name) => t(`friends.tab.${name}`)}
        onChange={(chosen) => show({ tab: chosen })}
      />
      {tab === "people" ? (
        <People />
      ) : (
        <>
          <GameChoice value={game} onChange={(chosen) => show({ game: chosen })} />
          <Table game={game} date={date} onDate={(chosen) => show({ date: chosen })} />
        </>
      )}
      <div class="footer">
        <a class="button primary" href="#/paste">
          {t("friends.add")}
        </a>
      </div>
    </Screen>
  );
}
