import lessons from "../../../generated/lessons.json";
import type { Moment } from "../../engine/types";
import { rounded } from "../../i18n/format";
import { t } from "../../i18n/language";
import { LineChart } from "../../ui/charts";
import { Points, Thumbs } from "../../ui/lesson";
import { Card } from "../../ui/Screen";
import { Picture } from "./Controls";
import { type ClockView, hoursThat } from "./view";

const { examples, turnsLeft, thumbs, best, numbers } = lessons.clock;

export function Rules() {
  const { turn, finish } = examples as Record<keyof typeof examples, Moment<ClockView>>;
  return (
    <>
      <Card title={t("clock.rules.turn")}>
        <Points prefix="clock.rules" keys={["goal", "roll", "bust", "stop"]} />
        <Picture moment={turn} />
        <p class="small muted">
          {t("clock.rules.example", { ...turn.view, after: turn.view.stop.score })}
        </p>
      </Card>
      <Card title={t("clock.rules.twists")}>
        <Points prefix="clock.rules" keys={["full", "half", "jump", "exact", "deadEnd"]} />
        <Picture moment={finish} />
        <p class="small muted">
          {t("clock.rules.finishExample", {
            ...finish.view,
            face: hoursThat(finish.view, "finish")[0],
          })}
        </p>
      </Card>
      <Card title={t("rules.ways")}>
        <Points prefix="clock.rules" keys={["several", "suddenDeath", "solo", "kids", "noD12"]} />
      </Card>
      <Card title={t("rules.rulings")}>
        <p class="small muted">{t("rules.rulingsNote")}</p>
        <Points prefix="clock.ruling" keys={["half", "empty", "tie", "rollOff"]} />
      </Card>
    </>
  );
}

export function Strategy() {
  const turns = Math.min(...turnsLeft);
  const score = turnsLeft.indexOf(turns);
  const trapTurns = turnsLeft.at(-1) ?? 0;
  const trap = turnsLeft.indexOf(trapTurns, score);
  const last = turnsLeft.length - 1;
  return (
    <>
      <Thumbs game="clock" unit="turns" best={best} thumbs={thumbs} numbers={numbers} />
      <Card title={t("clock.strategy.traps")}>
        <LineChart
          title={t("clock.strategy.chart")}
          values={turnsLeft}
          ends={["0", String(last)]}
          marks={[
            { place: score, kind: "good", label: String(score) },
            { place: trap, kind: "bad", label: String(trap) },
          ]}
          describe={(n, from) => `${from}: ${t("unit.turns", { n })}`}
        />
        <p>
          {t("clock.strategy.trapsText", { score, turns: rounded(turns), trap, last, trapTurns })}
        </p>
      </Card>
    </>
  );
}
