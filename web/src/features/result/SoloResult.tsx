// What a solo result shows at a glance. The engine's judgement decides all that it says.

import { useEffect } from "preact/hooks";
import type { GameState, Summary } from "#generated/contract";
import { cue } from "../../browser/feedback";
import { dailyUi } from "../../dailies/registry";
import { settings } from "../../data/preferences";
import { isWatch } from "../../engine/constants";
import type { ResultUi } from "../../games/shared/game-ui";
import { dotted, gameNameOn, resultParts } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Icon, type IconName } from "../../ui/Icon";
import { FullShelf, NextTest, StarNews } from "../cabinet/StarNews";
import { MatchVerdict } from "../challenges/MatchVerdict";
import { useSeriesOn } from "../challenges/series-data";
import type { Judged } from "./finished-game";
import { Scores } from "./Scores";
import { Trophy } from "./Trophy";
import { dayPlaceText, tieBreakText, verdictText, verdictTone } from "./verdict";

type Honour = Judged["honours"][number];

/** Each ribbon's icon. A win over a friend and a star get none, since they have places of their own. */
const RIBBONS = {
  milestone: "flame",
  record: "star",
  flawless: "gem",
  best_play: "skill",
  undeserved: "skill",
} satisfies Partial<Record<Honour, IconName>>;

const hasRibbon = (honour: Honour): honour is keyof typeof RIBBONS => honour in RIBBONS;

/** One ribbon hangs on the hero, unless a new star does. The rest are among the details. */
function ribbonsOf({ honours, streak, stars }: Judged) {
  const all = honours.filter(hasRibbon).map((own) => (
    <p key={own} class={`ribbon ${own}`}>
      <Icon name={RIBBONS[own]} /> {t(`honour.${own}`, { n: streak })}
    </p>
  ));
  return stars?.star ? { rest: all } : { first: all[0], rest: all.slice(1) };
}

/** Among those on the same dice. Beside a place in the day, a second one would confuse. */
function placeText({ rows, verdict, own }: Judged): string {
  const ranked = rows.filter((row) => row.place);
  const place = verdict?.friend && ranked.length > 2 && ranked.find((row) => row.me)?.place;
  return place && !own ? t("home.place", { place, of: ranked.length }) : "";
}

function Badges({
  state,
  summary,
  judged,
}: {
  state: GameState;
  summary: Summary;
  judged: Judged;
}) {
  const { variant } = state.setup;
  const { first } = ribbonsOf(judged);
  const why = summary.medal === "bronze" ? "score.medal.finish" : "score.medal";
  return (
    <>
      {isWatch(variant) && judged.stars && <StarNews watch={variant} news={judged.stars} />}
      {first}
      {summary.medal && (
        <p class={first || judged.stars?.star ? "unseen" : "ribbon metal"}>
          {t(why, { medal: t(`medal.${summary.medal}`) })}
        </p>
      )}
    </>
  );
}

interface SoloProps {
  state: GameState;
  ui: ResultUi;
  summary: Summary | undefined;
  judged: Judged | undefined;
  justEnded: boolean;
}

export function SoloResult({ state, ui, summary, judged, justEnded }: SoloProps) {
  const { main, rest, unit } = resultParts(state.daily ?? state.game, state.results[0] ?? {});
  const { Recap, finish } = ui;
  const seed = state.date ? null : state.setup.seed;
  const series = useSeriesOn(seed).value;
  const { verdict, honours = [], streak = 0, stars } = judged ?? {};
  const [honour] = honours;
  const streakText =
    !honours.includes("milestone") && streak > 1 && t("result.streak", { n: streak });
  const inMatch = (series?.sides.length ?? 0) > 1;
  const tieBreak = verdict && tieBreakText(verdict, unit);
  const note = !tieBreak && judged && !inMatch && dotted(rest, placeText(judged), streakText);
  const raising = judged?.could_raise.map((daily) => gameNameOn(daily, state.date)).join(", ");
  useEffect(() => void (justEnded && honour && cue(honour, settings.value)), [honour]);
  return (
    <>
      <div class={judged || justEnded ? "laurels" : "laurels undecided"}>
        {stars && stars.shelf !== null ? (
          <FullShelf shelf={stars.shelf} lastOfAll={stars.last_of_all} />
        ) : (
          <Trophy
            state={state}
            Frame={ui.Trophy}
            medal={judged && summary?.medal}
            cheer={honour ?? (verdict?.counts && verdict.outcome === "won" ? "won" : undefined)}
          />
        )}
        <div class="ribbons" role="status">
          {summary && judged && <Badges {...{ state, summary, judged }} />}
        </div>
      </div>
      <div class="headline" role="status">
        <h2>{main}</h2>
        <p class={verdict ? verdictTone(verdict) : "verdict"} data-testid={judged && "verdict"}>
          {verdict ? verdictText(verdict) : judged && finish(state)}
        </p>
        {judged && (
          <p class={judged.own ? "in-the-day muted" : "small muted"}>
            {tieBreak && <span class="own-line">{tieBreak} </span>}
            {judged.own && <b data-testid="day-place">{dayPlaceText(judged.own)}</b>}
            {judged.own && note && " · "}
            {note}
          </p>
        )}
        {judged && <MatchVerdict series={series} seed={seed} />}
      </div>
      {summary && judged && (
        <Scores
          {...{ summary, judged }}
          scoring={state.daily ? dailyUi(state.daily).words?.scoring() : undefined}
        />
      )}
      {raising && (
        <p class="could-raise brass centred" data-testid="could-raise">
          {t(judged?.score ? "score.raise" : "score.still", { games: raising })}
        </p>
      )}
      {Recap && judged && <Recap state={state} />}
    </>
  );
}

/** What the glance has no room for: further honours, the next star, and the luck as a number. */
export function SoloDetails(props: { state: GameState; summary: Summary; judged: Judged }) {
  const { state, summary, judged } = props;
  const { variant } = state.setup;
  const { rest } = ribbonsOf(judged);
  const luck = summary.luck_score;
  return (
    <>
      {rest.length > 0 && <div class="ribbons">{rest}</div>}
      {isWatch(variant) && judged.stars && <NextTest watch={variant} news={judged.stars} />}
      {luck !== undefined && (
        <p class="small centred">
          <b>
            {t("grade.luck")} <span data-testid="luck">{luck}</span>.
          </b>{" "}
          {t("grade.luck.meaning", { luck })}
        </p>
      )}
    </>
  );
}
