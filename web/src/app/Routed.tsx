import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { readClock } from "../browser/today";
import { Cabinet } from "../features/cabinet/Cabinet";
import { WatchCard } from "../features/cabinet/WatchCard";
import { FriendPage } from "../features/friends/FriendPage";
import { Friends } from "../features/friends/Friends";
import { Household } from "../features/household/Household";
import { Fairness } from "../features/learn/Fairness";
import { Idea } from "../features/learn/Idea";
import { Learn } from "../features/learn/Learn";
import { Rules, Strategy } from "../features/learn/Lessons";
import { Lesson } from "../features/lesson/Lesson";
import { ChallengeScreen } from "../features/link/ChallengeScreen";
import { Link } from "../features/link/Link";
import { Paste } from "../features/link/Paste";
import { Practice } from "../features/puzzles/Practice";
import { SecondTry } from "../features/puzzles/SecondTry";
import { ReviewScreen } from "../features/review/ReviewScreen";
import { Backup } from "../features/settings/Backup";
import { Licences } from "../features/settings/Licences";
import { Settings } from "../features/settings/Settings";
import { Stats } from "../features/stats/Stats";
import { NewGame } from "../features/table/NewGame";
import { SheetScreen } from "../features/table/Sheet";
import { Archive } from "../features/today/Archive";
import { NotFound } from "../ui/NotFound";
import { replace } from "../ui/router";
import { href, type Route } from "../ui/routes";
import { Daily, Game } from "./Game";

/** An address without a date is replaced by today's. */
function Dated({ route }: { route: Extract<Route, { screen: "daily" }> }) {
  const date = useMemo(() => route.date ?? readClock().today, [route]);
  useLayoutEffect(() => void (route.date || replace({ ...route, date })), [route]);
  return <Daily key={href({ ...route, date })} game={route.game} date={date} />;
}

/** A screen with a `key` is mounted anew for each address. Others stay mounted across tabs. */
export function Routed({ route }: { route: Route }): VNode {
  const key = href(route);
  switch (route.screen) {
    case "daily":
      return <Dated route={route} />;
    case "game":
      return <Game key={key} id={route.id} step={route.step} />;
    case "new":
      return <NewGame key={key} way={route.way} watch={route.watch} />;
    case "cabinet":
      return route.watch ? <WatchCard watch={route.watch} /> : <Cabinet />;
    case "r":
      return <Link key={key} codes={route.codes} />;
    case "challenge":
      return <ChallengeScreen key={key} first={route.id} />;
    case "review":
      return <ReviewScreen key={key} route={route} />;
    case "retry":
      return <SecondTry key={key} route={route} />;
    case "idea":
      return <Idea key={key} game={route.game} idea={route.idea} />;
    case "practice":
      return <Practice key={key} route={route} />;
    case "sheet":
      return <SheetScreen key={key} game={route.game} id={route.id} />;
    case "archive":
      return <Archive {...route} />;
    case "backup":
      return <Backup />;
    case "fairness":
      return <Fairness game={route.game} id={route.id} />;
    case "friends":
      return <Friends route={route} />;
    case "friend":
      return <FriendPage route={route} />;
    case "household":
      return <Household />;
    case "learn":
      return <Learn />;
    case "lesson":
      return <Lesson key={key} game={route.game} />;
    case "licences":
      return <Licences />;
    case "paste":
      return <Paste whose={route.whose} />;
    case "rules":
      return <Rules game={route.game} />;
    case "settings":
      return <Settings />;
    case "stats":
      return <Stats game={route.game} />;
    case "strategy":
      return <Strategy game={route.game} />;
    case "home":
    case "notFound":
      return <NotFound />;
  }
}
