import { rollsInPython, type Types } from "#generated/games/clock";
import { isWatch } from "../../engine/constants";
import { t, tByType } from "../../i18n/sentences";
import type { GameUi } from "../shared/game-ui";
import { tintOf } from "./catalogue/looks";
import { Emblem } from "./emblem";
import { Gauges } from "./Gauges";
import { Lid } from "./Lid";
import { LoneDie } from "./LoneDie";
import { Rules, Strategy } from "./lessons";
import { Moves } from "./Moves";
import { Picture, Stage } from "./Picture";
import { announce, award, victory } from "./party-words";
import { Recap } from "./Recap";
import { scorekeeping } from "./scorekeeping";
import { lesson } from "./script";
import { CUES, WATCH_CUES } from "./sounds";
import { Turns } from "./Turns";
import { inSuddenDeath, KIDS } from "./view";
import {
  finish,
  goal,
  invitation,
  nudge,
  retell,
  situation,
  status,
  suddenDeathName,
  tell,
  tips,
} from "./words";

const LAST_STRETCH_HUE = 158;

export const clock: GameUi<Types> = {
  Stage,
  Gauges,
  Moves,
  moveNames: ({ setup }) => [t("clock.move.stop"), ...(setup.real_dice ? [] : [t("move.roll")])],
  Turns,
  Recap,
  Trophy: Lid,
  Die: LoneDie,
  announce,
  victory,
  award,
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
  status,
  goal,
  retell,
  nearFinish: ({ view }, seat) => view.seats_near_finish[seat] === true,
  canFinish: ({ view }) => view.hours.includes("finish"),
  finish,
  stake: ({ n, ways, outcome }, name) =>
    ways > 1
      ? t(`clock.stakes.${outcome}`, { n: ways, name })
      : t(`clock.stake.${outcome}`, { face: n, name }),
  invitation,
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
  lesson,
  scorekeeping,
  settings: {
    title: "clock.settings",
    switches: { kids: "clock.settings.kids" },
  },
  preferredVariant: ({ kids }) => (kids ? KIDS : undefined),
  realDiceNote: "clock.realNote",
  rolls: { python: rollsInPython, note: "clock.rollsNote" },
  cues: CUES,
  cuesOn: (variant) => (isWatch(variant) ? WATCH_CUES : undefined),
  tint({ setup: { variant }, bots, view }) {
    if (isWatch(variant)) return tintOf(variant);
    const near = bots.some((bot, seat) => !bot && view.seats_near_finish[seat]);
    return near ? LAST_STRETCH_HUE : undefined;
  },
};
