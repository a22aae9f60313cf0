import "./friends.css";
import { today } from "../../browser/today";
import { DAILIES, gameAmong } from "../../engine/constants";
import { t } from "../../i18n/sentences";
import { Choice, GameChoice } from "../../ui/fields";
import { replace } from "../../ui/router";
import { href, PERIODS, type RouteTo } from "../../ui/routes";
import { Screen, TabScreen } from "../../ui/Screen";
import { Challenges } from "../challenges/Challenges";
import { useWaitingChallenges } from "../today/home-data";
import { Day } from "./Day";
import { People } from "./People";
import { AllTime, Month, Week } from "./Periods";
import { Receipts } from "./Receipts";

const TABLES = { day: Day, week: Week, month: Month, all: AllTime };

export function Friends({ route }: { route: RouteTo<"friends"> }) {
  const { tab = "day" } = route;
  if (tab === "challenges") return <Challenges />;
  if (tab === "received") return <Receipts />;
  if (tab !== "people") return <Tables route={route} tab={tab} />;
  return (
    <Screen title={t("friends.tab.people")}>
      <People />
    </Screen>
  );
}

function Tables({ route, tab }: { route: RouteTo<"friends">; tab: keyof typeof TABLES }) {
  const game = gameAmong(DAILIES, route.game);
  const date = route.date && route.date < today.value ? route.date : today.value;
  const show = (change: Partial<typeof route>): void =>
    replace({ ...route, tab, game, date, ...change });
  const waiting = useWaitingChallenges().length;
  const Table = TABLES[tab];
  const tools = (
    <>
      <a class="button" href={href({ screen: "friends", tab: "challenges" })}>
        {t("series.title")} {waiting > 0 && <b class="count">{waiting}</b>}
      </a>
      <a class="button" href={href({ screen: "friends", tab: "people" })}>
        {t("friends.tab.people")}
      </a>
    </>
  );
  return (
    <TabScreen tab="friends" title={t("nav.friends")} tools={tools}>
      <div class="table-choice">
        <Choice
          label={t("friends.period")}
          hideLabel
          options={PERIODS}
          value={tab}
          name={(name) => t(`friends.tab.${name}`)}
          onChange={(chosen) => show({ tab: chosen })}
        />
        <GameChoice games={DAILIES} value={game} onChange={(chosen) => show({ game: chosen })} />
      </div>
      <Table game={game} date={date} onDate={(chosen) => show({ date: chosen })} />
    </TabScreen>
  );
}
