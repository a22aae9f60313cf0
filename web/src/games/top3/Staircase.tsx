import { t } from "../../i18n/language";
import { Die } from "./Die";
import type { Row, Top3View } from "./view";

export function rowText({ kept, joker_at }: Row): string {
  const dice = kept.map((face, step) => (step === joker_at ? t("top3.jokerFace", { face }) : face));
  return dice.length ? t("top3.row", { dice: dice.join(", ") }) : t("top3.emptyRow");
}

export function Staircase({ row, steps }: { row: Row; steps: Top3View["steps"] }) {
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
