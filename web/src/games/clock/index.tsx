import { settings } from "../../browser/settings";
import { t } from "../../i18n/language";
import { registerGame } from "../../table/game-ui";
import { Gauges, Moves, Picture, SeatDetail } from "./Controls";
import { Dial } from "./Dial";
import { Rules, Strategy } from "./lessons";
import type { ClockEvent, ClockView } from "./view";

function tell(event: ClockEvent, name: (seat: number) => string): string {
  if (event.type === "won") return event.duel?.length ? t("clock.event.wonDuel") : "";
  const nothingLost = event.lost === 0 ? "_empty" : "";
  const names = event.seats?.map(name).join(", ");
  return t(`clock.event.${event.type}${nothingLost}`, { face: event.faces?.[0], ...event, names });
}

registerGame<ClockView>("clock", {
  Stage: ({ table, session }) => <Dial moment={table} session={session} />,
  Gauges,
  Moves,
  SeatDetail,
  Picture,
  Rules,
  Strategy,
  tell,
  when: ({ view, scores }) =>
    view.contenders.length
      ? t("clock.suddenDeath")
      : t(scores.length > 1 ? "clock.round" : "clock.turn", { n: view.round }),
  status: ({ view }) => (view.contenders.length ? "" : t("clock.status", view)),
  moveName: (move) => t(move === "roll" ? "move.roll" : "clock.move.stop"),
  tips: ({ view, setup, count }) =>
    [
      !count && (setup.real_dice ? "clock.tip.real" : "clock.tip.start"),
      setup.real_dice && count > 0 && "clock.tip.coin",
      view.hours.includes("finish") && "clock.tip.finish",
      view.hours.includes("overshoot") && "clock.tip.overshoot",
      view.bank > 0 && "clock.tip.hours",
      view.parts.length > 1 && "clock.tip.stop",
    ].filter((tip) => tip !== false),
  nudge({ view, mode, events }) {
    if (view.stop.refusal === "dead_end") return t("clock.nudge.deadEnd", view);
    if (view.last_round && !view.bank && events.length) return t("clock.nudge.lastRound");
    return settings.value.gentlePrompt && view.risky && mode === "free"
      ? t("clock.nudge.gentle")
      : "";
  },
  drags: (view) => view.dragging,
  finish: ({ view }) => t("clock.exactly", view),
  preferredVariant: () => (settings.value.kids ? "clock-kids" : undefined),
  rollsInPython: (seed) => `print(*islice(faces("${seed}", 12), 100))`,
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
});
