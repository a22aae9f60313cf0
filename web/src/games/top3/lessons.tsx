import { lessons } from "#generated/games/top3";
import { t } from "../../i18n/sentences";
import { Card } from "../../ui/Screen";
import { Points, Rulings, Thumbs } from "../shared/lesson";
import { Examples } from "./Examples";

const { thumbs, best, least, most, least_with_joker: withJoker } = lessons;

export function Rules() {
  return (
    <>
      <Card title={t("top3.rules.attempt")}>
        <p class="small muted">{t("top3.credit")}</p>
        <Points
          keys={[
            "top3.rules.goal",
            "top3.rules.first",
            "top3.rules.higher",
            "top3.rules.end",
            "top3.rules.points",
          ]}
        />
        <Examples names={["one", "two", "three", "four", "five"]} />
      </Card>
      <Card title={t("top3.move.joker")}>
        <p>{t("top3.rules.joker")}</p>
        <Examples names={["rescue", "lower"]} />
      </Card>
      <Card title={t("rules.ways")}>
        <Points
          keys={[
            "top3.rules.match",
            "top3.rules.attempts",
            "top3.rules.toPoints",
            "top3.rules.games",
            "top3.rules.daily",
          ]}
        />
      </Card>
      <Rulings
        keys={[
          "top3.ruling.any",
          "top3.ruling.jokerKept",
          "top3.ruling.jokerHigher",
          "top3.ruling.rescue",
          "top3.ruling.rollOff",
        ]}
      />
      <Card title={t("top3.riddle")}>
        <p>{t("top3.riddle.question")}</p>
        <details>
          <summary>{t("top3.riddle.show")}</summary>
          <p>{t("top3.riddle.answer", { least, most, withJoker })}</p>
        </details>
      </Card>
    </>
  );
}

export function Strategy() {
  return (
    <>
      <Thumbs
        intro="top3.strategy.intro"
        unit="points"
        best={best}
        thumbs={[
          ["top3.thumb.lowest", thumbs.lowest],
          ["top3.thumb.rescue", thumbs.rescue],
          ["top3.thumb.joker_first", thumbs.joker_first],
        ]}
      />
      <Card title={t("top3.strategy.match")}>
        <p>{t("top3.strategy.matchText")}</p>
      </Card>
    </>
  );
}
