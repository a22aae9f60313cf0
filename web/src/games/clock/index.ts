import { guide, rollsInPython, type Types } from "#generated/games/clock";
import { t, tByType } from "../../i18n/sentences";
import type { GameUi } from "../shared/game-ui";
import { Emblem } from "./emblem";
import { Gauges } from "./Gauges";
import { Rules, Strategy } from "./lessons";
import { Moves } from "./Moves";
import { Picture, Stage } from "./Picture";
import { Recap, Turns } from "./Turns";
import { inSuddenDeath, KIDS } from "./view";
import { Lid } from "./Watch";
import { nudge, situation, suddenDeathName, tell, tips } from "./words";

export const clock: GameUi<Types> = {
  Stage,
  Gauges,
  Moves,
  Turns,
  Recap,
  Trophy: Lid,
  Emblem,
  Picture,
  Rules,
  tell,
  tips,
  nudge,
  when: (scene, variant) =>
    inSuddenDeath(scene)
      ? suddenDeathName(variant)
      : t(scene.scores.length > 1 ? "clock.round" : "clock.turn", { n: scene.view.round }),
  status: (state) =>
    inSuddenDeath(state)
      ? ""
      : t(state.setup.variant === KIDS ? "clock.kids.status" : "clock.status", state.view),
  urge: ({ view, mode }, { gentlePrompt }) =>
    gentlePrompt && view.risky && mode === "free"
      ? { move: "stop", text: t("clock.nudge.gentle") }
      : undefined,
  nearFinish: ({ view }, seat) => view.seats_near_finish[seat] === true,
  finish: ({ view }) => t("clock.exactly", view),
  stake: ({ n, ways, outcome }, name) =>
    ways > 1
      ? t(`clock.stakes.${outcome}`, { n: ways, name })
      : t(`clock.stake.${outcome}`, { face: n, name }),
  invitation: (variant) => t(variant === KIDS ? "clock.kids.invitation" : "clock.invitation"),
  coach: {
    moveName: (move) => t(move === "roll" ? "move.roll" : "clock.move.stop"),
    explain: (reason) => tByType("clock.reason", reason, {}),
    Strategy,
    situation,
    ideas: {
      name: (idea) => t(`clock.idea.${idea as Types["idea"]}`),
      lesson: (idea) => t(`clock.lesson.${idea as Types["idea"]}`),
      habit: (habit) => t(`clock.habit.${habit as Types["habit"]}`),
    },
  },
  guide: {
    scenes: guide,
    sentences: ([0, 1, 2, 3, 4, 5, 6, 7] as const).map((n) => `clock.guide.${n}` as const),
    notFor: KIDS,
  },
  settings: {
    title: "clock.settings",
    switches: { kids: "clock.settings.kids", gentlePrompt: "clock.settings.gentlePrompt" },
  },
  preferredVariant: ({ kids }) => (kids ? KIDS : undefined),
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
