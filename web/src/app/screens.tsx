// Every screen but the first, in one file that loads behind it.

import "../styles/parts.css";
import "../styles/table.css";
import "../styles/screens.css";
import "../games";
import type { ComponentType } from "preact";
import { ReviewScreen } from "../review/ReviewScreen";
import { Archive } from "../screens/Archive";
import { Backup } from "../screens/Backup";
import { Fairness } from "../screens/Fairness";
import { Friends } from "../screens/friends/Friends";
import { Link } from "../screens/friends/Link";
import { Paste } from "../screens/friends/Paste";
import { Daily, Game } from "../screens/Game";
import { Rules, Strategy } from "../screens/Lessons";
import { NewGame } from "../screens/NewGame";
import { NotFound } from "../screens/NotFound";
import { Settings } from "../screens/Settings";
import { SheetScreen } from "../screens/Sheet";
import { Stats } from "../screens/Stats";

export { finishLeftovers } from "../store/games";

type Screens = Map<string, ComponentType<{ path: string[] }>>;

/** These open afresh for each address. */
const DOCUMENTS: Screens = new Map(
  Object.entries({
    daily: Daily,
    game: Game,
    new: NewGame,
    r: Link,
    review: ReviewScreen,
    sheet: SheetScreen,
  }),
);

/** These keep their tabs in the address, and stay in place when it changes. */
const PLACES: Screens = new Map(
  Object.entries({
    archive: Archive,
    backup: Backup,
    fairness: Fairness,
    friends: Friends,
    paste: Paste,
    rules: Rules,
    settings: Settings,
    stats: Stats,
    strategy: Strategy,
  }),
);

export function Routed({ route }: { route: string[] }) {
  const [name = "", ...path] = route;
  const Screen = DOCUMENTS.get(name) ?? PLACES.get(name) ?? NotFound;
  return <Screen key={DOCUMENTS.has(name) ? route.join("/") : name} path={path} />;
}
