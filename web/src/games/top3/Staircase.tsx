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

export function Staircase({ row, steps, ended, climbing }: StaircaseProps) {
  const { length } = row.kept;
  const points = length ? row.points : 0;
  const label = length ? `${rowText(row)}. ${t("unit.points", { n: points })}` : rowText(row);
  return (
    <div class={ended ? "staircase ended" : "staircase"} role="img" aria-label={label}>
      <p class="row-worth">
        <span class="caps">{t(ended ? "top3.rowScored" : "top3.thisRow")}</span>
        <b key={length} class="serif">
          {ended ? `+${points}` : points}
        </b>
      </p>
      <div class="stairs">
        {steps.map((step, place) => {
          const face = row.kept[place];
          const kind = climbing && place === length - 1 ? "step climbing" : "step";
          return (
            <div key={place} class={kind} style={{ "--step": place }}>
              {face && <Die face={face} joker={place === row.joker_at} />}
              {place === length && !ended && <i class="next-step" />}
              <span class={step.worth === "points" ? "riser counted" : "riser"}>
                {t(`top3.step.${step.worth}`, step)}
              </span>
            </div>
          );
        })}
      </div>
    </div>
  );
}
