import "./stairs.css";
import "./staircase.css";
import type { Step } from "#generated/games/top3";
import { t } from "../../i18n/sentences";
import { Die } from "./Die";
import { type Row, rowText } from "./view";

interface StaircaseProps {
  row: Row;
  steps: Step[];
  ended: boolean;
  /** Whether the row's last die has just been kept. */
  climbing?: boolean;
}

/** What a step scores: the rule, or the number once a die stands on it. */
function worthText(step: Step, face: number | undefined): string {
  if (!face || step.worth === "points") return t(`top3.step.${step.worth}`, step);
  return (step.worth === "plus_face" ? "+" : "") + t("top3.gives", { points: face });
}

export function Staircase({ row, steps, ended, climbing }: StaircaseProps) {
  const { length } = row.kept;
  const points = length ? row.points : 0;
  const label = length ? `${rowText(row)}. ${t("unit.points", { n: points })}` : rowText(row);
  return (
    <div class={ended ? "staircase ended" : "staircase"} role="img" aria-label={label}>
      <p class="row-worth">
        <b key={length} class="serif">
          {ended ? `+${points}` : points}
        </b>
        {t(ended ? "top3.rowScored" : "top3.thisRow")}
      </p>
      <div class="stairs">
        {steps.map((step, place) => {
          const face = row.kept[place];
          // An early step's points give way to the next step's, and are not added to them.
          const outgrown = place < length - row.scoring.length;
          const kind = climbing && place === length - 1 ? "step climbing" : "step";
          return (
            <div key={place} class={kind} style={{ "--step": place }}>
              {face ? (
                <Die face={face} joker={place === row.joker_at} />
              ) : (
                <i class={place === length && !ended ? "socket next-step" : "socket"} />
              )}
              <span class={`riser${step.worth === "points" ? " counted" : ""}`}>
                <span class={outgrown ? "outgrown" : undefined}>{worthText(step, face)}</span>
              </span>
            </div>
          );
        })}
      </div>
    </div>
  );
}
