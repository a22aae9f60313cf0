import type { GameId, Measure, Statistics } from "#generated/contract";
import { dateOf } from "../../browser/dates";
import { GAMES, gameAmong, gameFacts, hasDaily } from "../../engine/facts";
import { dateText, resultText, rounded } from "../../i18n/format";
import { numberText, t } from "../../i18n/sentences";
import { BarChart, LineChart } from "../../ui/charts";
import { GameChoice } from "../../ui/fields";
import { Stat, Tallies } from "../../ui/figures";
import { Loaded } from "../../ui/Loaded";
import { replace } from "../../ui/router";
import { href } from "../../ui/routes";
import { Card, TabScreen } from "../../ui/Screen";
import { useStatistics } from "./statistics";

export function Stats(props: { game?: GameId }) {
  const game = gameAmong(GAMES, props.game);
  const loaded = useStatistics(game);
  return (
    <TabScreen tab="stats" title={t("stats.title")}>
      <GameChoice
        games={GAMES}
        value={game}
        onChange={(chosen) => replace({ screen: "stats", game: chosen })}
      />
      <Loaded from={loaded}>
        {(found) => (found.stats.played ? <Figures {...found} /> : <Empty game={game} />)}
      </Loaded>
    </TabScreen>
  );
}

/** Which games the figures above it count. */
const Counted = ({ children }: { children: string }) => <p class="small muted">{children}</p>;

function Empty({ game }: { game: GameId }) {
  return (
    <Card>
      <p>{t("stats.empty")}</p>
      {hasDaily(game) && (
        <a class="button primary" href={href({ screen: "daily", game })}>
          {t("daily.playToday")}
        </a>
      )}
    </Card>
  );
}

function Figures({ game, stats }: { game: GameId; stats: Statistics }) {
  const { measure } = gameFacts(game);
  const { rivals, best, streak } = stats;
  const bars = stats.histogram.map((bar) => ({
    label: bar.low === bar.high ? String(bar.low) : `${bar.low}–${bar.high}`,
    value: bar.count,
    note: bar.today ? t("today") : undefined,
  }));
  return (
    <>
      {hasDaily(game) && (
        <div class="row">
          <Stat label={t("stats.streak")} value={String(streak.current)} tone="brass" />
          <Stat label={t("stats.bestStreak")} value={String(streak.best)} />
        </div>
      )}
      <div class="row">
        <Stat label={t("stats.played")} value={numberText(stats.played)} />
        {hasDaily(game) && (
          <Stat
            label={t("stats.mean")}
            value={stats.mean === null ? "–" : numberText(rounded(stats.mean))}
          />
        )}
      </div>
      <Counted>{t(hasDaily(game) ? "stats.counted.withDailies" : "stats.counted.games")}</Counted>
      {bars.length > 0 && (
        <Card>
          <BarChart title={t(`stats.histogram.${measure}`)} bars={bars} />
          <Counted>{t("stats.counted.histogram")}</Counted>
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
      {stats.trend.length > 1 && <Trend trend={stats.trend} measure={measure} />}
      <div class="row">
        <a class="button" href={href({ screen: "archive", game })}>
          {t("nav.archive")}
        </a>
        <a class="button" href={href({ screen: "fairness", game })}>
          {t("nav.fairness")}
        </a>
      </div>
    </>
  );
}

function Trend({ trend, measure }: { trend: Statistics["trend"]; measure: Measure }) {
  const style = { day: "numeric", month: "short", year: "numeric" } as const;
  const days = trend.map(({ started }) => dateText(dateOf(started), style));
  const axis = {
    ends: [days[0] ?? "", days.at(-1) ?? ""] as [string, string],
    describe: (value: number, place: number) => `${days[place]}: ${numberText(rounded(value))}`,
  };
  return (
    <Card title={t("stats.trend")}>
      <LineChart
        title={t("stats.accuracy")}
        values={trend.map((point) => point.accuracy * 100)}
        {...axis}
      />
      <LineChart
        title={t(`stats.luck.${measure}`)}
        values={trend.map((point) => point.luck)}
        {...axis}
      />
      <Counted>{t("stats.counted.trend")}</Counted>
    </Card>
  );
}
