// What the Watchmaker says and points at in TOP 3's lesson.

import { type Says, script, type Types } from "#generated/games/top3";
import { t } from "../../i18n/sentences";
import type { LessonUi } from "../shared/game-ui";
import { endedRow } from "./view";

export const lesson: LessonUi<Types, Says> = {
  steps: script,
  words: ({ says, state }) =>
    t(`top3.script.${says}`, { points: (endedRow(state) ?? state.view).points }),
  // He points at a die only where there is no choice.
  target: ({ state: { legal, view } }) =>
    view.rolled.length && legal.length === 1 ? `[data-move="${legal[0]}"]` : undefined,
};
