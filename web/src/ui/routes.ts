// Every address of the site. docs/api.md lists those that other programs may rely on.

import type { DailyId, GameId, GameOrDaily } from "#generated/contract";
import type { WatchId } from "#generated/watches";
import { isDate } from "../browser/dates";
import { DAILIES, GAMES, GAMES_AND_DAILIES, gameInfo, isWatch } from "../engine/constants";

export const WAYS = ["bots", "together", "link", "solo", "real"] as const;
export const PERIODS = ["day", "week", "month", "all"] as const;
const FRIENDS_TABS = [...PERIODS, "people", "challenges", "received"] as const;
export type Way = (typeof WAYS)[number];

export type Route =
  | { screen: "home" | "backup" | "household" | "learn" | "licences" | "settings" | "notFound" }
  | { screen: "daily"; game: DailyId; date?: string }
  /** `step` counts from 1, here and below. Here only a daily's own screen reads it. */
  | { screen: "game"; id: string; step?: string }
  | { screen: "new"; way: Way; watch?: WatchId }
  | { screen: "cabinet"; watch?: WatchId }
  /** One share code, or several that follow each other. */
  | { screen: "r"; codes: string }
  | { screen: "review"; of: "game" | "code"; key: string }
  | { screen: "retry"; of: "game" | "code"; key: string; step: string }
  | { screen: "idea"; game: GameId; idea: string }
  /** Without an idea: the missed puzzles that are due. */
  | { screen: "practice"; game?: GameId; idea?: string }
  | { screen: "friend"; id: string }
  /** `id` is the start of its seed. */
  | { screen: "challenge"; id: string }
  | { screen: "sheet" | "fairness"; game?: GameId; id?: string }
  | { screen: "archive"; game?: GameOrDaily; month?: string }
  /** Only a day has a table for each `game`. */
  | { screen: "friends"; tab?: (typeof FRIENDS_TABS)[number]; game?: DailyId; date?: string }
  /** `mine`: the player has come to restore their own results. `shared`: another app sent them. */
  | { screen: "paste"; whose?: "mine" | "shared" }
  | { screen: "rules" | "strategy"; game?: GameId }
  /** Without a game: the first game's lesson. */
  | { screen: "lesson"; game?: GameId }
  | { screen: "stats"; game?: GameOrDaily };

export type RouteTo<Screen extends Route["screen"]> = Route & { screen: Screen };

/** The order of a route's fields in its address. */
const FIELDS = [
  "tab",
  "of",
  "way",
  "watch",
  "whose",
  "game",
  "idea",
  "date",
  "month",
  "id",
  "key",
  "step",
  "codes",
];

/** An address names a watch without the start that all their variants share. */
const WATCH = "watch-";

export function href(route: Route): string {
  if (route.screen === "home") return "#/";
  const fields: Record<string, string | undefined> = { ...route };
  fields.watch = fields.watch?.slice(WATCH.length);
  return ["#", route.screen, ...FIELDS.flatMap((field) => fields[field] ?? [])].join("/");
}

const among = <Value>(known: readonly Value[], text: string | undefined): Value | undefined =>
  known.find((value) => value === text);

const stepOf = (text: string | undefined) => text?.match(/^[1-9]\d*$/)?.[0];

/** The route for a watch that is named, or for none. */
function withWatch(route: RouteTo<"new" | "cabinet">, name: string | undefined): Route {
  if (!name) return route;
  const watch = WATCH + name.toLowerCase().replace(WATCH, "");
  return isWatch(watch) ? { ...route, watch } : { screen: "notFound" };
}

/** Chat apps escape a link, wrap it, and add their tracking or the sentence's last mark to it. */
function pathIn(hash: string): string {
  // Unlike decodeURIComponent, this takes a broken escape.
  const decoded = new URLSearchParams(`=${hash}`).get("") ?? "";
  // A code is long enough to be wrapped, and quoted in a mail.
  const gap = /^#\/?[rp]\//.test(decoded) ? /[\p{Cf}\s>]/gu : /\p{Cf}/gu;
  return decoded.replace(gap, "").match(/^#\/?([\w/-]*[^\W_])/)?.[1] ?? "";
}

export function parseRoute(hash: string): Route {
  const path = pathIn(hash);
  const [screen = "", ...parts] = path.split("/");
  const [first, second, third] = parts;
  const game = among(GAMES, first);
  const step = stepOf(third);
  switch (screen) {
    case "":
      return path ? { screen: "notFound" } : { screen: "home" };
    case "backup":
    case "household":
    case "learn":
    case "licences":
    case "settings":
      return { screen };
    case "daily": {
      const daily = among(DAILIES, first);
      if (!daily || (second && !isDate(second))) return { screen: "notFound" };
      return { screen, game: daily, date: second || undefined };
    }
    case "game":
      return { screen, id: first ?? "", step: stepOf(second) };
    case "new": {
      const way = among(WAYS, first);
      return way ? withWatch({ screen, way }, second) : { screen: "notFound" };
    }
    case "cabinet":
      return withWatch({ screen }, first);
    // Posted links use both prefixes.
    case "r":
    case "p":
      return { screen: "r", codes: parts.join("/") };
    case "retry":
      if (!step) return { screen: "notFound" };
      return { screen, of: first === "code" ? "code" : "game", key: second ?? "", step };
    case "review":
      return { screen, of: first === "code" ? "code" : "game", key: second ?? "" };
    case "idea":
    case "practice": {
      const idea = game && among(gameInfo(game).ideas, second);
      if (game && idea) return { screen, game, idea };
      return { screen: screen === "practice" && !first ? screen : "notFound" };
    }
    case "challenge":
    case "friend":
      return { screen, id: first ?? "" };
    case "sheet":
    case "fairness":
      return { screen, game, id: second || undefined };
    case "archive":
      return {
        screen,
        game: among(GAMES_AND_DAILIES, first),
        month: isDate(`${second}-01`) ? second : undefined,
      };
    case "friends": {
      const date = parts.find(isDate);
      return { screen, tab: among(FRIENDS_TABS, first), game: among(DAILIES, second), date };
    }
    case "paste":
      return { screen, whose: among(["mine", "shared"] as const, first) };
    case "lesson":
    case "rules":
    case "strategy":
      return { screen, game };
    case "stats":
      return { screen, game: among(GAMES_AND_DAILIES, first) };
    default:
      return { screen: "notFound" };
  }
}
