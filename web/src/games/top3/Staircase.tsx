import type { Step } from "#generated/games/top3";
import { t } from "../../i18n/sentences";
import { Die } from "./Die";
import { type Row, rowText } from "./view";

export function Staircase({ row, steps }: { row: Row; steps: Step[] }) {
  return (
    <div class="staircase" role="img" aria-label={rowText(row)}>
      {steps.map((step, place) => {
        const face = row.kept[place];
        return (
          <div key={place} class={face ? "step filled" : "step"} style={{ "--step": place }}>
            {face ? <Die face={face} joker={place === row.joker_at} /> : <i />}
            <span>{t(`top3.step.${step.worth}`, step)}</span>
          </div>
        );
      })}
    </div>
  );
}
