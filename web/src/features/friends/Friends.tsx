import "./friends.css";
import { today } from "../../browser/today";
import { DAILY_GAMES, gameAmong } from "../../engine/facts";
import { t } from "../../i18n/sentences";
import { Choice, GameChoice } from "../../ui/fields";
import { replace } from "../../ui/router";
import { FRIENDS_TABS, href, type RouteTo } from "../../ui/routes";
import { TabScreen } from "../../ui/Screen";
import { Day } from "./Day";
import { People } from "./People";
import { Week } from "./Week";

export function Friends({ route }: { route: RouteTo<"friends"> }) {
  const tab = route.tab ?? "day";
  const game = gameAmong(DAILY_GAMES, route.game);
  const date = route.date && route.date < today.value ? route.date : today.value;
  const show = (change: Partial<typeof route>): void =>
    replace({ ...route, tab, game, date, ...change });
  const Period = tab === "day" ? Day : Week;
  return (
    <TabScreen tab="friends" title={t("nav.friends")}>
      <Choice
        label={t("nav.friends")}
        hideLabel
        options={FRIENDS_TABS}
        value={tab}
        name={(name) => t(`friends.tab.${name}`)}
        onChange={(chosen) => show({ tab: chosen })}
      />
      {tab === "people" ? (
        <People />
      ) : (
        <>
          <GameChoice
            games={DAILY_GAMES}
            value={game}
            onChange={(chosen) => show({ game: chosen })}
          />
          <Period game={game} date={date} onDate={(chosen) => show({ date: chosen })} />
        </>
      )}
      <div class="footer">
        <a class="button primary" href={href({ screen: "paste" })}>
          {t("friends.add")}
        </a>
      </div>
    </TabScreen>
  );
}
