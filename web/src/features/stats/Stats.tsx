import type { GameOrDaily, Statistics } from "#generated/contract";
import { dateOf } from "../../browser/dates";
import {
  constants,
  GAMES_AND_DAILIES,
  gameAmong,
  gameInfo,
  isDaily,
  isGame,
  tableOf,
} from "../../engine/constants";
import { dateText, resultText, rounded, SHORT_WITH_YEAR } from "../../i18n/format";
import { numberText, t } from "../../i18n/sentences";
import { BarChart, LineChart } from "../../ui/charts";
import { GameTabs } from "../../ui/fields";
import { Stat, Tallies } from "../../ui/figures";
import { Gauge } from "../../ui/Grades";
import { Loaded } from "../../ui/Loaded";
import { Medal } from "../../ui/Medal";
import { href } from "../../ui/routes";
import { Card, TabScreen } from "../../ui/Screen";
import { CabinetTile } from "../cabinet/CabinetTile";
import { HouseholdTile } from "../household/HouseholdTile";
import { useStatistics } from "./statistics";

export function Stats(props: { game?: GameOrDaily }) {
  const game = gameAmong(GAMES_AND_DAILIES, props.game);
  const loaded = useStatistics(game);
  return (
    <TabScreen tab="stats" title={t("stats.title")} class="wide wider">
      <GameTabs games={GAMES_AND_DAILIES} route={{ screen: "stats", game }} />
      <Loaded from={loaded}>
        {(found) => (found.stats.played ? <Figures {...found} /> : <Empty game={game} />)}
      </Loaded>
      {loaded.value && hasWatches(game) && <CabinetTile />}
      {loaded.value && <HouseholdTile />}
    </TabScreen>
  );
}

function hasWatches(game: GameOrDaily): boolean {
  const table = isDaily(game) ? tableOf(game) : game;
  return table !== null && gameInfo(table).variants.some(({ collection }) => collection);
}

/** Which games the figures above it count. */
const Counted = ({ children }: { children: string }) => <p class="small muted">{children}</p>;

function Empty({ game }: { game: GameOrDaily }) {
  return (
    <Card>
      <p>{t("stats.empty")}</p>
      {isDaily(game) && (
        <a class="button primary" href={href({ screen: "daily", game })}>
          {t("daily.playToday")}
        </a>
      )}
    </Card>
  );
}

function Figures({ game, stats }: { game: GameOrDaily; stats: Statistics }) {
  const { measure } = constants.scoring[game];
  const { rivals, best, streak } = stats;
  const days = stats.histogram.reduce((sum, bar) => sum + bar.count, 0);
  const bars = stats.histogram.map((bar) => ({
    label: bar.low === bar.high ? String(bar.low) : `${bar.low}–${bar.high}`,
    value: bar.count,
    note: bar.today ? t("today") : undefined,
  }));
  return (
    <div class="columns">
      <Skill {...{ game, stats }} />
      <div class="stack">
        {isDaily(game) && (
          <div class="row">
            <Stat label={t("stats.streak")} value={String(streak.current)} tone="brass" />
            <Stat label={t("stats.bestStreak")} value={String(streak.best)} />
          </div>
        )}
        <div class="row">
          <Stat
            label={t(isGame(game) ? "stats.played" : "stats.days")}
            value={numberText(isGame(game) ? stats.played : days)}
          />
          {isDaily(game) && (
            <Stat
              label={t("stats.mean")}
              value={stats.mean === null ? "–" : numberText(rounded(stats.mean))}
            />
          )}
        </div>
        {isGame(game) && (
          <Counted>
            {t(isDaily(game) ? "stats.counted.withDailies" : "stats.counted.games")}
          </Counted>
        )}
      </div>
      {bars.length > 0 && (
        <Card>
          <BarChart title={t(`stats.histogram.${measure}`)} bars={bars} />
          <Counted>{t(isGame(game) ? "stats.counted.histogram" : "stats.counted.days")}</Counted>
        </Card>
      )}
      {best.length > 0 && (
        <Card title={t("stats.records")}>
          {best.map(({ variant, id, result }) => (
            <a key={variant} class="line" href={href({ screen: "game", id })}>
              {t(`variant.${variant}`)} <b>{resultText(result)}</b>
            </a>
          ))}
          <Counted>{t("stats.counted.records")}</Counted>
        </Card>
      )}
      {rivals.length > 0 && (
        <Card title={t("stats.rivals")}>
          <Tallies
            rows={rivals.map(({ bot, tally }) => [
              t(bot === "daily" ? "stats.dailyRival" : `bot.${bot}`),
              tally,
            ])}
          />
          <Counted>{t("stats.counted.rivals")}</Counted>
        </Card>
      )}
      {stats.trend.length > 1 && (
        <Card>
          <Trend trend={stats.trend} of="luck_score" />
        </Card>
      )}
      <div class="row">
        <a class="button" href={href({ screen: "archive", game })}>
          {t("nav.archive")}
        </a>
        {isGame(game) && (
          <a class="button" href={href({ screen: "fairness", game })}>
            {t("nav.fairness")}
          </a>
        )}
      </div>
    </div>
  );
}

function Skill({ game, stats }: { game: GameOrDaily; stats: Statistics }) {
  const { skill, earlier_skill: earlier, trend, medals } = stats;
  if (skill === null) return null;
  const change = earlier === null ? undefined : skill - earlier;
  return (
    <Card>
      <div class="remark recent-skill">
        <Gauge kind="skill" value={skill} />
        <div class="stack">
          <p class="small">
            {t("stats.recentSkill")}{" "}
            {change !== undefined && (
              <b class={change > 0 ? "good" : ""}>
                {t(
                  change > 0
                    ? "stats.skillUp"
                    : change < 0
                      ? "stats.skillDown"
                      : "stats.skillLevel",
                  { n: Math.abs(change) },
                )}
              </b>
            )}
          </p>
          {isDaily(game) && (
            <ul class="medal-counts">
              {medals.map(({ medal, count }) => (
                <li key={medal}>
                  <Medal medal={medal} /> <span class="unseen">{t(`medal.${medal}`)}:</span>{" "}
                  {numberText(count)}
                </li>
              ))}
            </ul>
          )}
        </div>
      </div>
      {trend.length > 1 && <Trend trend={trend} of="skill" />}
      <Counted>{t(isGame(game) ? "stats.counted.trend" : "stats.counted.trend.days")}</Counted>
    </Card>
  );
}

function Trend({ trend, of }: { trend: Statistics["trend"]; of: "skill" | "luck_score" }) {
  const days = trend.map(({ started }) => dateText(dateOf(started), SHORT_WITH_YEAR));
  const lowest = Math.floor(Math.min(90, ...trend.map(({ skill }) => skill)) / 10) * 10;
  return (
    <LineChart
      title={t(`stats.${of}`)}
      values={trend.map((point) => point[of])}
      range={of === "skill" ? [lowest, 100] : [0, 100]}
      ends={[days[0] ?? "", days.at(-1) ?? ""]}
      describe={(value, place) => `${days[place]}: ${numberText(rounded(value))}`}
    />
  );
}
