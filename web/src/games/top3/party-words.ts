// What TOP 3 says to a table of several: the end of a match's game, and its awards.

import type { PartyAward } from "#generated/contract";
import type { Types } from "#generated/games/top3";
import { t } from "../../i18n/sentences";
import type { Announced, AwardUi } from "../shared/game-ui";
import type { Top3State } from "./view";

export function announce(
  { events, view, left }: Top3State,
  name: (seat: number) => string,
): Announced | undefined {
  const event = events.at(-1);
  if (event?.type !== "game_won" && event?.type !== "game_drawn") return undefined;
  const { scores } = event;
  const staying = [...scores.keys()].filter((seat) => !left.includes(seat));
  const n = Math.max(...staying.map((seat) => scores[seat] ?? 0));
  const values = { n, game: view.sheet.length - 1, name: name(event.seat) };
  const [title = "", note = ""] = t(`top3.announce.${event.type}`, values).split(" | ");
  const seats = staying.filter((seat) => scores[seat] === n);
  return { title, note, seats, scores, tone: event.type === "game_won" ? "won" : undefined };
}

const MARKS: Record<Types["award"], AwardUi["mark"]> = {
  near_miss: "aim",
  near_game: "aim",
  attempt: "star",
  game: "bell",
  row: "rise",
  lead: "flag",
  start: "bolt",
  jokers: "heart",
  rows: "chain",
  sixes: "die",
  ones: "rise",
  points: "shield",
};

export function award({ kind, n, at }: PartyAward): AwardUi {
  const own = kind as Types["award"];
  return { mark: MARKS[own], words: t(`top3.award.${own}`, { n, at }) };
}
