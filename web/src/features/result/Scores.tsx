// A solo game's score between its two gauges.

import type { Summary } from "#generated/contract";
import { t } from "../../i18n/sentences";
import { type Grade, GradeRow, gaugeOf } from "../../ui/Grades";
import type { Judged } from "./finished-game";

/** Only the date's best daily is the day's score. Any other says what that is. */
function scoreOf({ score, unscored }: Judged): Grade | undefined {
  if (!score) {
    if (!unscored) return undefined;
    return {
      figure: <span class="day-score none">{t("score.none")}</span>,
      note: t(`score.none.${unscored}`),
      meaning: t("score.none.meaning"),
    };
  }
  const isBest = score.points === score.day;
  return {
    figure: (
      <span class="day-score">
        <b class="serif" data-testid="daily-score">
          {score.points}
        </b>{" "}
        <span class="caps">{t(isBest ? "score.day" : "score.game")}</span>
      </span>
    ),
    note: isBest ? t("score.outOf") : t("score.daysBest", { n: score.day }),
    meaning: `${t("score.meaning")} ${t("score.best")}`,
  };
}

/** `scoring` says how a daily without gauges is scored. */
export function Scores(props: { summary: Summary; judged: Judged; scoring?: string }) {
  const { summary, judged, scoring } = props;
  const { skill, result_score: n } = summary;
  const score = scoreOf(judged);
  if (skill === undefined || n === undefined) {
    if (!judged.score || !score) return score ? <GradeRow grades={[score]} /> : null;
    const note = judged.score.points < judged.score.day ? score.note : "";
    return (
      <div class="sole-score">
        <GradeRow grades={[{ figure: score.figure, note, meaning: t("score.best") }]} />
        <p class="muted centred">{scoring}</p>
      </div>
    );
  }
  const grades: (Grade | undefined)[] = [
    { figure: gaugeOf("skill", skill), note: t("score.skill"), meaning: t("grade.skill.meaning") },
    score,
    {
      figure: gaugeOf("result", n),
      note: judged.dice ? t(`score.dice.${judged.dice}`) : "",
      meaning: t("score.result.meaning", { n }),
    },
  ];
  return <GradeRow grades={grades.filter((own) => own !== undefined)} />;
}
