import "./top3.css";
import type { GameEvent } from "../../engine/types";
import { t } from "../../i18n/language";
import { registerGame } from "../../table/game-ui";
import { Gauges, Moves, Picture, SeatDetail, Stage } from "./Controls";
import { Rules, Strategy } from "./lessons";
import { Sheet } from "./Sheet";
import { moveName } from "./Tray";
import { type Scored, sumText, type Top3View } from "./view";

function tell(event: GameEvent & { scores?: number[] }, name: (seat: number) => string): string {
  if (event.type === "won" || event.type === "drawn") return "";
  if (event.type === "scored") {
    const row = event as Scored;
    return `${t(`top3.why.${row.why}`)} ${t("top3.event.scored", { ...row, sum: sumText(row) })}`;
  }
  const lists = { dice: event.faces?.join(", "), scores: event.scores?.join(" : ") };
  return t(`top3.event.${event.type}`, { ...event, ...lists, name: name(event.seat) });
}

registerGame<Top3View>("top3", {
  Stage,
  Gauges,
  Moves,
  SeatDetail,
  Picture,
  Rules,
  Strategy,
  Sheet,
  tell,
  moveName,
  when({ view }) {
    const numbers = { n: view.attempt, of: view.attempts_each, game: view.sheet.length };
    if (view.games_won) return t("top3.gameAttempt", numbers);
    return t(view.attempts_each ? "top3.attemptOf" : "top3.attempt", numbers);
  },
  status: ({ view, legal }) =>
    legal.length > 1 && view.rolled.length
      ? t("top3.status", { moves: legal.map(moveName).join(", ") }) +
        (legal.includes("joker") ? ` ${t("top3.jokerFace", view.joker ?? {})}.` : "")
      : "",
  tips: ({ view, legal, count, setup }) =>
    (setup.real_dice
      ? [!count && "top3.tip.real"]
      : [
          !count && "top3.tip.start",
          legal.includes("joker") && "top3.tip.joker",
          legal.filter((move) => move.startsWith("keep")).length > 1 && "top3.tip.choice",
          view.steps[view.kept.length]?.worth === "face" && "top3.tip.third",
        ]
    ).filter((tip) => tip !== false),
  matchScores: (view) => view.games_won,
  finish: ({ view, setup }) =>
    `${t(`variant.${setup.variant}`)} · ${t(`top3.length.${view.format.kind}`, view.format)}`,
  rollsInPython: (seed) =>
    `for attempt in range(1, 11):\n    dice = faces(f"${seed}/{attempt}", 6)\n` +
    "    print(*(list(islice(dice, n)) for n in (1, 5, 4, 3, 2, 1)))",
  cues: {
    kept: "keep",
    joker_kept: "double",
    rescued: "joker",
    scored: "bank",
    game_won: "jump",
    game_drawn: "duel",
    won: "finish",
    drawn: "duel",
  },
});
