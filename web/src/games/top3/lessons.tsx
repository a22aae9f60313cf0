import lessons from "../../../generated/lessons.json";
import { t } from "../../i18n/language";
import { Points, Thumbs } from "../../ui/lesson";
import { Card } from "../../ui/Screen";
import { Die } from "./Die";
import { rowText } from "./Staircase";
import { type Row, sumText } from "./view";

const { examples, range, jokerRange, thumbs, best, numbers } = lessons.top3;

function Examples({ names }: { names: (keyof typeof examples)[] }) {
  return (
    <ul class="examples">
      {names.map((name) => {
        const row: Row = examples[name];
        return (
          <li key={name}>
            <span class="dice" role="img" aria-label={rowText(row)}>
              {row.kept.map((face, step) => (
                <Die key={face} face={face} joker={step === row.joker_at} />
              ))}
            </span>
            <b>{t("top3.sum", { sum: sumText(row), n: row.points })}</b>
            <small class="muted">{t(`top3.example.${name}`)}</small>
          </li>
        );
      })}
    </ul>
  );
}

export function Rules() {
  return (
    <>
      <Card title={t("top3.rules.attempt")}>
        <p class="small muted">{t("top3.credit")}</p>
        <Points prefix="top3.rules" keys={["first", "higher", "end", "points"]} />
        <Examples names={["one", "two", "three", "four", "five"]} />
      </Card>
      <Card title={t("top3.move.joker")}>
        <p>{t("top3.rules.joker")}</p>
        <Examples names={["rescue", "lower"]} />
      </Card>
      <Card title={t("rules.ways")}>
        <Points prefix="top3.rules" keys={["match", "attempts", "toPoints", "games", "daily"]} />
      </Card>
      <Card title={t("rules.rulings")}>
        <p class="small muted">{t("rules.rulingsNote")}</p>
        <Points
          prefix="top3.ruling"
          keys={["any", "jokerKept", "jokerHigher", "rescue", "rollOff"]}
        />
      </Card>
      <Card title={t("top3.riddle")}>
        <p>{t("top3.riddle.question")}</p>
        <details>
          <summary>{t("top3.riddle.show")}</summary>
          <p>
            {t("top3.riddle.answer", { least: range[0], most: range[1], withJoker: jokerRange[0] })}
          </p>
        </details>
      </Card>
    </>
  );
}

export function Strategy() {
  return (
    <>
      <Thumbs game="top3" unit="points" best={best} thumbs={thumbs} numbers={numbers} />
      <Card title={t("top3.strategy.match")}>
        <p>{t("top3.strategy.matchText")}</p>
      </Card>
    </>
  );
}
