import "./friends.css";
import { addDays } from "../../browser/dates";
import { today } from "../../browser/today";
import { DAILIES, variantOn } from "../../engine/constants";
import { dateText, dotted, gameNameOn } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Choice, GameChoice } from "../../ui/fields";
import { Pager } from "../../ui/Pager";
import { replace } from "../../ui/router";
import { href, PERIODS, type RouteTo } from "../../ui/routes";
import { Screen, TabScreen } from "../../ui/Screen";
import { Challenges } from "../challenges/Challenges";
import { useWaitingChallenges } from "../today/home-data";
import { GameDay } from "./GameDay";
import { GroupChoice } from "./GroupChoice";
import { useChosenGroup } from "./groups-data";
import { endsOfPeriod } from "./league-data";
import { People } from "./People";
import { PeriodTable } from "./Periods";
import { Receipts } from "./Receipts";
import { type Period, periodTitle } from "./table-words";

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

function Tables({ route, tab }: { route: RouteTo<"friends">; tab: Period }) {
  const game = tab === "day" ? route.game : undefined;
  const date = route.date && route.date < today.value ? route.date : today.value;
  const show = (change: Partial<typeof route>): void =>
    replace({ ...route, tab, game, date, ...change });
  const waiting = useWaitingChallenges().length;
  // In the keys, so that one group's rows never stand under another's name.
  const group = useChosenGroup();
  const ends = tab === "all" ? undefined : endsOfPeriod(tab, date);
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
    <TabScreen
      tab="friends"
      class="wide friends"
      title={t("nav.friends")}
      heading={<GroupChoice />}
      tools={tools}
    >
      <div class="table-choice">
        {/* No period is chosen over a game's own table, so that the day's leads back. */}
        <Choice
          label={t("friends.period")}
          hideLabel
          options={PERIODS}
          value={game ? undefined : tab}
          name={(name) =>
            t(name === "day" && date === today.value ? "ranking.today" : `friends.tab.${name}`)
          }
          onChange={(chosen) => show({ tab: chosen, game: undefined })}
        />
        {game && (
          <GameChoice games={DAILIES} value={game} onChange={(own) => show({ game: own })} />
        )}
      </div>
      {ends && (
        <Pager
          label={
            game && variantOn(game, date)
              ? dotted(dateText(date), gameNameOn(game, date))
              : periodTitle(tab, date)
          }
          onEarlier={() => show({ date: addDays(ends[0], -1) })}
          onLater={ends[1] < today.value ? () => show({ date: addDays(ends[1], 1) }) : undefined}
        />
      )}
      {group === undefined ? null : game ? (
        <GameDay key={`${game} ${date} ${group?.id}`} {...{ game, date }} />
      ) : (
        <PeriodTable key={`${tab} ${ends?.[0]} ${group?.id}`} period={tab} date={date} />
      )}
    </TabScreen>
  );
}
