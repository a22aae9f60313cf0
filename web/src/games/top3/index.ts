import "./top3.css";
import { rollsInPython, type Types } from "#generated/games/top3";
import { constants } from "../../engine/constants";
import { namedScores, seatName } from "../../i18n/format";
import { type PlainKey, t, tByType } from "../../i18n/sentences";
import type { GameUi, Tip } from "../shared/game-ui";
import { Gauges, Turns } from "./Attempts";
import { Moves, Picture, Stage } from "./Controls";
import { Die } from "./Die";
import { Emblem } from "./emblem";
import { Rules, Strategy } from "./lessons";
import { announce, award } from "./party-words";
import { Recap } from "./Recap";
import { Sheet } from "./Sheet";
import { scorekeeping } from "./scorekeeping";
import { lesson } from "./script";
import { choicesOf, moveName, sumText, type Top3State } from "./view";

function tell(event: Types["event"], name: (seat: number) => string): string {
  switch (event.type) {
    case "rolled":
      return t("top3.event.rolled", { dice: event.faces.join(", ") });
    case "scored":
      return `${t(`top3.why.${event.why}`)} ${t("top3.event.scored", { ...event, sum: sumText(event) })}`;
    case "left":
    case "handed_over":
      return t(`top3.event.${event.type}`, { name: name(event.seat) });
    case "game_won":
    case "game_drawn":
      return t(`top3.event.${event.type}`, {
        scores: namedScores(event.scores, name, event.left),
        name: name(event.seat),
      });
    default:
      return tByType("top3.event", event, {});
  }
}

function tips(state: Top3State): Tip[] {
  const { view, legal, count, setup } = state;
  const keys: (PlainKey | false)[] = setup.real_dice
    ? [!count && "top3.tip.real"]
    : [
        !count && "top3.tip.start",
        legal.includes("joker") && "top3.tip.joker",
        choicesOf(state, "keep").length > 1 && "top3.tip.choice",
        view.steps[view.kept.length]?.worth === "face" && "top3.tip.third",
      ];
  return keys.flatMap((key) =>
    key ? { key, text: t(key), besideEvents: key === "top3.tip.joker" } : [],
  );
}

function situation({ view: { attempts_to_come: left }, setup, left: leavers }: Top3State): string {
  if (!left) return "";
  if (!left.some(Boolean)) return t("top3.situation.last");
  return t("top3.situation.left", {
    left: namedScores(left, (seat) => seatName(setup.seats, seat), leavers),
  });
}

export const top3: GameUi<Types> = {
  Stage,
  Gauges,
  Moves,
  moveNames: ({ setup }) => [t(setup.real_dice ? "top3.nothingHigher" : "move.roll")],
  Turns,
  Recap,
  Die,
  announce,
  award,
  Emblem,
  Picture,
  Rules,
  Sheet,
  tell,
  tips,
  when({ view: { attempt: n, attempts_each: of, games_won, sheet } }) {
    if (games_won) return t("top3.gameAttempt", { n, game: sheet.length });
    return of ? t("top3.attemptOf", { n, of }) : t("top3.attempt", { n });
  },
  status({ view, legal }) {
    if (legal.length < 2 || !view.rolled.length) return "";
    const face = legal.includes("joker") && view.joker?.face;
    const joker = face ? ` ${t("top3.jokerFace", { face })}.` : "";
    return t("top3.status", { moves: legal.map(moveName).join(", ") }) + joker;
  },
  goal({ view: { format }, scores }) {
    if (scores.length > 1) return t(`top3.goal.${format.kind}`, format);
    return format.kind === "points" ? t("top3.goal.race", format) : t("top3.goal.most");
  },
  mood(event) {
    const usual = constants.numbers.FIRST_SCORING_DIE ?? 0;
    if (event.type !== "scored" || event.kept.length === usual) return undefined;
    return event.kept.length > usual ? "good" : "bad";
  },
  retell({ events }) {
    const row = events.at(-1);
    if (row?.type !== "scored") return "";
    return t("top3.retold", { dice: row.kept.join(", "), points: row.points });
  },
  endedAGame: ({ events }) =>
    events.some(({ type }) => type === "game_won" || type === "game_drawn"),
  rollsByItself: ({ view }, { rollByHand }) => view.roll_follows && !rollByHand,
  settings: { title: "top3.name", switches: { rollByHand: "top3.settings.rollByHand" } },
  finish: () => t("top3.finished"),
  stake: ({ n, outcome }, name) => t(`top3.stake.${outcome}`, { n, name }),
  invitation: (_, format) =>
    format?.kind === "points" ? t("top3.invitation.points", format) : t("top3.invitation"),
  coach: {
    moveName,
    explain: (reason) => tByType("top3.reason", reason, {}),
    Strategy,
    situation,
    canDraw: ({ view }) => view.format.kind !== "games",
    ideas: {
      name: (idea) => t(`top3.idea.${idea as Types["idea"]}`),
      lesson: (idea) => t(`top3.lesson.${idea as Types["idea"]}`),
      habit: (habit) => t(`top3.habit.${habit as Types["habit"]}`),
    },
  },
  lesson,
  scorekeeping,
  realDiceNote: "top3.realNote",
  recordNote: "top3.recordNote",
  credit: "top3.credit",
  rolls: { python: rollsInPython, note: "top3.rollsNote" },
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
};
