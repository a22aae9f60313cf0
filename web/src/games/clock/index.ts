import { type ClockView, guide, rollsInPython, type Types } from "#generated/games/clock";
import { type KeyFor, t, tByType } from "../../i18n/sentences";
import type { GameUi, Tip } from "../shared/game-ui";
import { Gauges, Moves, Picture, SeatDetail, Stage } from "./Controls";
import { Rules, Strategy } from "./lessons";
import type { ClockState } from "./view";

function tell(event: Types["event"], name: (seat: number) => string): string {
  switch (event.type) {
    case "won":
      return event.duel.length ? t("clock.event.won") : "";
    case "rolled":
      return t("clock.event.rolled", { face: event.faces.join() });
    case "sudden_death":
    case "tied":
      return tByType("clock.event", event, { names: event.seats.map(name).join(", ") });
    case "fatal_one":
    case "overshoot":
      return t(event.lost ? `clock.event.${event.type}` : `clock.event.${event.type}_empty`, event);
    default:
      return tByType("clock.event", event, {});
  }
}

function tips({ view, setup, count }: ClockState): Tip[] {
  const keys: (KeyFor<Pick<ClockView, "target">> | false)[] = [
    !count && (setup.real_dice ? "clock.tip.real" : "clock.tip.start"),
    setup.real_dice && count > 0 && "clock.tip.coin",
    view.hours.includes("finish") && "clock.tip.finish",
    view.hours.includes("overshoot") && "clock.tip.overshoot",
    view.bank > 0 && "clock.tip.hours",
    view.parts.length > 1 && "clock.tip.stop",
  ];
  return keys.flatMap((key) => (key ? { key, text: t(key, view) } : []));
}

export const clock: GameUi<Types> = {
  Stage,
  Gauges,
  Moves,
  SeatDetail,
  Picture,
  Rules,
  tell,
  tips,
  when: ({ view, scores }) =>
    view.contenders.length
      ? t("clock.suddenDeath")
      : t(scores.length > 1 ? "clock.round" : "clock.turn", { n: view.round }),
  status: ({ view }) => (view.contenders.length ? "" : t("clock.status", view)),
  nudge({ view, mode, events }, { gentlePrompt }) {
    if (view.stop.refusal === "dead_end") return t("clock.nudge.deadEnd", view);
    if (view.last_round && !view.bank && events.length) return t("clock.nudge.lastRound");
    return gentlePrompt && view.risky && mode === "free" ? t("clock.nudge.gentle") : "";
  },
  drags: (view) => view.dragging,
  finish: ({ view }) => t("clock.exactly", view),
  coach: {
    moveName: (move) => t(move === "roll" ? "move.roll" : "clock.move.stop"),
    explain: (reason) => tByType("clock.reason", reason, {}),
    Strategy,
  },
  guide: {
    scenes: guide,
    sentences: ([0, 1, 2, 3, 4, 5, 6, 7] as const).map((n) => `clock.guide.${n}` as const),
  },
  settings: {
    title: "clock.settings",
    switches: { kids: "clock.settings.kids", gentlePrompt: "clock.settings.gentlePrompt" },
  },
  preferredVariant: ({ kids }) => (kids ? "clock-kids" : undefined),
  realDiceNote: "clock.realNote",
  rolls: { python: rollsInPython, note: "clock.rollsNote" },
  cues: {
    fatal_one: "bust",
    bust: "bust",
    overshoot: "bust",
    doubled: "double",
    full_circle: "double",
    half_circle: "half",
    stopped: "bank",
    jumped: "jump",
    finished: "finish",
    sudden_death: "duel",
    tied: "duel",
    won: "finish",
  },
};
