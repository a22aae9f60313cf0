// The top of a solo result: the score, the verdict, skill and luck.

import { useEffect } from "preact/hooks";
import type { GameState, Summary } from "#generated/contract";
import { cue } from "../../browser/feedback";
import { settings } from "../../data/preferences";
import { isWatch } from "../../engine/constants";
import type { ResultUi } from "../../games/shared/game-ui";
import { dotted, personName, resultParts } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Grades } from "../../ui/Grades";
import { Icon, type IconName } from "../../ui/Icon";
import { Medal } from "../../ui/Medal";
import { StarNews } from "../cabinet/StarNews";
import { MatchVerdict } from "../challenges/MatchVerdict";
import { useSeriesOn } from "../challenges/series-data";
import type { Judged } from "./finished-game";
import { Trophy } from "./Trophy";
import { verdictText, verdictTone } from "./verdict";

type Honour = Judged["honours"][number];

/** Each ribbon's icon. A win over a friend and a star get none, since they have places of their own. */
const RIBBONS = {
  milestone: "flame",
  record: "star",
  flawless: "gem",
  best_play: "skill",
  undeserved: "skill",
} satisfies Partial<Record<Honour, IconName>>;
const RIBBONS_SHOWN = 2;

const hasRibbon = (honour: Honour): honour is keyof typeof RIBBONS => honour in RIBBONS;

function placeText({ rows, verdict }: Judged): string {
  const ranked = rows.filter((row) => row.place);
  const place = verdict?.friend && ranked.length > 2 && ranked.find((row) => row.me)?.place;
  const ahead = verdict?.ahead_of && t("verdict.aheadOf", { name: personName(verdict.ahead_of) });
  return [place && t("home.place", { place, of: ranked.length }), ahead].filter(Boolean).join(", ");
}

interface SoloProps {
  state: GameState;
  ui: ResultUi;
  summary: Summary | undefined;
  judged: Judged | undefined;
  justEnded: boolean;
}

export function SoloResult({ state, ui, summary, judged, justEnded }: SoloProps) {
  const { main, rest } = resultParts(state.daily ?? state.game, state.results[0] ?? {});
  const { Recap, finish } = ui;
  const { variant } = state.setup;
  const seed = state.date ? null : state.setup.seed;
  const series = useSeriesOn(seed).value;
  const { verdict, honours = [], streak = 0 } = judged ?? {};
  const [honour] = honours;
  const ribbons = honours.filter(hasRibbon).slice(0, RIBBONS_SHOWN);
  const streakText =
    !honours.includes("milestone") && streak > 1 && t("result.streak", { n: streak });
  useEffect(() => void (justEnded && honour && cue(honour, settings.value)), [honour]);
  return (
    <>
      <Trophy
        state={state}
        Frame={ui.Trophy}
        cheer={honour ?? (verdict?.counts && verdict.outcome === "won" ? "won" : undefined)}
      />
      <div class="headline" role="status">
        <h2>{main}</h2>
        {verdict ? (
          <p class={verdictTone(verdict)} data-testid="verdict">
            {verdictText(verdict)}
          </p>
        ) : (
          <p class="verdict good">{judged && finish(state)}</p>
        )}
        <p class="small muted">{dotted(rest, judged && placeText(judged), streakText)}</p>
        {judged && <MatchVerdict series={series} seed={seed} />}
        <div class="ribbons">
          {ribbons.map((own) => (
            <p key={own} class={`ribbon ${own}`}>
              <Icon name={RIBBONS[own]} /> {t(`honour.${own}`, { n: streak })}
            </p>
          ))}
        </div>
      </div>
      {isWatch(variant) && (
        <div role="status">{judged?.stars && <StarNews watch={variant} news={judged.stars} />}</div>
      )}
      {summary?.skill !== undefined && judged && (
        <Grades skill={summary.skill} luck={summary.luck_score ?? 0}>
          {summary.medal && (
            <p class="earned caps">
              <Medal medal={summary.medal} /> {t(`medal.${summary.medal}`)}
            </p>
          )}
        </Grades>
      )}
      {Recap && judged && <Recap state={state} />}
    </>
  );
}
