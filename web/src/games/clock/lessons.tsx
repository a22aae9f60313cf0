import type { VariantId } from "#generated/contract";
import { examples, lessons } from "#generated/games/clock";
import { isWatch } from "../../engine/constants";
import { rounded } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { LineChart } from "../../ui/charts";
import { Card } from "../../ui/Screen";
import { Points, Rulings, Thumbs } from "../shared/lesson";
import { Picture } from "./Picture";
import { hoursThat, KIDS } from "./view";
import { WatchRules } from "./WatchRules";

function KidsRules() {
  const { kids } = examples;
  return (
    <Card title={t("variant.clock-kids")}>
      <Points
        keys={[
          "clock.kids.rules.goal",
          "clock.kids.rules.roll",
          "clock.kids.rules.bust",
          "clock.kids.rules.stop",
        ]}
      />
      <Picture scene={kids} />
      <Points keys={["clock.kids.rules.exact", "clock.kids.rules.together"]} />
    </Card>
  );
}

function AuthorsTips() {
  const { tips, best, spot, turns_left: left } = lessons;
  const brake = left.length - 1;
  const finish = { brake, spot, slow: rounded(left[brake] ?? 0), quick: rounded(left[spot] ?? 0) };
  const findings = [
    [t("clock.author.rolls"), t("clock.found.rolls", { ...tips, best: rounded(best) })],
    [t("clock.author.rival"), t("clock.found.rival", { ...tips, spot })],
    [t("clock.author.brake", { brake }), t("clock.found.brake", finish)],
  ];
  return (
    <Card title={t("clock.author")}>
      <ul class="points">
        {findings.map(([tip, found]) => (
          <li key={tip}>
            {tip}
            <small class="muted own-line">
              <b>{t("bot.watchmaker")}: </b>
              {found}
            </small>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Rules({ variant }: { variant?: VariantId }) {
  if (variant && isWatch(variant)) return <WatchRules watch={variant} />;
  if (variant === KIDS) return <KidsRules />;
  const { turn, finish } = examples;
  return (
    <>
      <Card title={t("clock.rules.turn")}>
        <Points
          keys={[
            "clock.rules.goal",
            "clock.rules.roll",
            "clock.rules.bust",
            "clock.rules.risk",
            "clock.rules.stop",
          ]}
        />
        <Picture scene={turn} />
        <p class="small muted">
          {t("clock.rules.example", { ...turn.view, after: turn.view.stop.score })}
        </p>
      </Card>
      <Card title={t("clock.rules.twists")}>
        <Points
          keys={[
            "clock.rules.full",
            "clock.rules.half",
            "clock.rules.jump",
            "clock.rules.exact",
            "clock.rules.deadEnd",
          ]}
        />
        <Picture scene={finish} />
        <p class="small muted">
          {t("clock.rules.finishExample", {
            ...finish.view,
            face: hoursThat(finish.view, "finish").join(),
          })}
        </p>
      </Card>
      <Card title={t("rules.ways")}>
        <Points
          keys={[
            "clock.rules.several",
            "clock.rules.suddenDeath",
            "clock.rules.solo",
            "clock.rules.kids",
            "clock.rules.noD12",
          ]}
        />
      </Card>
      <AuthorsTips />
      <Rulings
        keys={[
          "clock.ruling.half",
          "clock.ruling.empty",
          "clock.ruling.tie",
          "clock.ruling.rollOff",
        ]}
      />
    </>
  );
}

export function Strategy() {
  const { turns_left: turnsLeft, spot, trap, best, thumbs } = lessons;
  const last = turnsLeft.length - 1;
  const turns = { turns: rounded(turnsLeft[spot] ?? 0), trapTurns: turnsLeft[trap] ?? 0 };
  return (
    <>
      <Thumbs
        intro="clock.strategy.intro"
        unit="turns"
        best={best}
        thumbs={[
          ["clock.thumb.enough", thumbs.enough],
          ["clock.thumb.park", thumbs.park],
          ["clock.thumb.shun_traps", thumbs.shun_traps],
          ["clock.thumb.use_twists", thumbs.use_twists],
        ]}
      />
      <Card title={t("clock.strategy.traps")}>
        <LineChart
          title={t("clock.strategy.chart")}
          values={turnsLeft}
          ends={["0", String(last)]}
          marks={[
            { place: spot, kind: "good", label: String(spot) },
            { place: trap, kind: "bad", label: String(trap) },
          ]}
          describe={(n, from) => `${from}: ${t("unit.turns", { n })}`}
        />
        <p>{t("clock.strategy.trapsText", { score: spot, trap, last, ...turns })}</p>
      </Card>
    </>
  );
}
