// What the Watchmaker says and points at in Clock's lesson.

import "./script.css";
import { figures, type Says, script, type Types } from "#generated/games/clock";
import { t } from "../../i18n/sentences";
import type { LessonUi } from "../shared/game-ui";
import { type ClockState, hoursThat } from "./view";

function Gauges({ state: { view } }: { state: ClockState }) {
  const gauges = [
    ["score", view.score],
    ["bank", view.bank],
    ["risk", `${view.risk}/${view.hours.length}`],
  ] as const;
  return (
    <div class="lesson-numbers">
      {gauges.map(([name, value]) => (
        <p key={name}>
          <span class="caps">{t(`clock.script.${name}`)}</span>{" "}
          <b class="serif" data-testid={name === "bank" ? name : undefined}>
            {value}
          </b>
        </p>
      ))}
    </div>
  );
}

/** The hour that a step is about: the one that finishes, or else the one just rolled. */
const hourOf = ({ view, rolled }: ClockState): number | undefined =>
  hoursThat(view, "finish")[0] ?? rolled?.[0];

const AT_THE_HOUR: Says[] = ["taken", "choice", "small", "bust", "close", "waited", "near"];

export const lesson: LessonUi<Types, Says> = {
  steps: script,
  Gauges,
  words: ({ says, state }) =>
    t(`clock.script.${says}`, {
      ...state.view,
      ...figures,
      face: hourOf(state) ?? 0,
      turns: state.results[0]?.turns ?? 0,
    }),
  target: ({ says, state }) =>
    AT_THE_HOUR.includes(says) ? `:nth-child(${hourOf(state)} of .hour-place)` : undefined,
};
