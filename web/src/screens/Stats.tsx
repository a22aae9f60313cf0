import { replace } from "../browser/router";
import { dateOf, today } from "../browser/today";
import { ask } from "../engine/client";
import { gameFacts } from "../engine/facts";
import type { Statistics } from "../engine/types";
import { dateText, resultText, rounded } from "../i18n/format";
import { numberText, t } from "../i18n/language";
import { readAll } from "../store/database";
import { BarChart, LineChart } from "../ui/charts";
import { GameChoice, gameOr } from "../ui/fields";
import { Stat, Tallies } from "../ui/figures";
import { Loaded } from "../ui/Loaded";
import { useLoad } from "../ui/load";
import { Card, Screen } from "../ui/Screen";

export function Stats({ path }: { path: string[] }) {
  const game = gameOr(path[0]);
  const loaded = useLoad(async () => {
    const summaries = await readAll("summaries", "game", game);
    return { game, stats: await ask("statistics", { game, summaries, today: today.value }) };
  }, [game, today.value]);
  return (
    <Screen title={t("stats.title")}>
      <GameChoice value={game} onChange={(chosen) => replace(`stats/${chosen}`)} />
      <Loaded from={loaded}>
        {(found) => (found.stats.played ? <Figures {...found} /> : <Empty game={game} />)}
      </Loaded>
    </Screen>
  );
}

function Empty({ game }: { game: string }) {
  return (
    <Card>
      <p>{t("stats.empty")}</p>
      <a class="button primary" href={`#/daily/${game}`}>
        {t("daily.playToday")}
      </a>
    </Card>
  );
}

function Figures({ game, stats }: { game: string; stats: Statistics }) {
  const { measure } = gameFacts(game);
  const rivals = Object.entries(stats.rivals).filter(([, tally]) =>
    Object.values(tally).some(Boolean),
  );
  const records = Object.entries(stats.records);
  const bars = stats.histogram.map((bar) => ({
    label: bar.from === bar.to ? String(bar.from) : `${bar.from}–${bar.to}`,
    value: bar.count,
    note: bar.today ? t("today") : undefined,
  }));
  return (
    <>
      <div class="row">
        <Stat label={t("stats.streak")} value={String(stats.streak.current)} tone="brass" />
        <Stat label={t("stats.bestStreak")} value={String(stats.streak.best)} />
      </div>
      <div class="row">
        <Stat label={t("stats.played")} value={numberText(stats.played)} />
        <Stat
          label={t("stats.mean")}
          value={stats.mean === null ? "–" : numberText(rounded(stats.mean))}
        />
      </div>
      {bars.length > 0 && (
        <Card>
          <BarChart title={t(`stats.histogram.${measure}`)} bars={bars} />
        </Card>
      )}
      {records.length > 0 && (
        <Card title={t("stats.records")}>
          {records.map(([variant, { id, result }]) => (
            <a key={variant} class="line" href={`#/game/${id}`}>
              {t(`variant.${variant}`)} <b>{resultText(result)}</b>
            </a>
          ))}
        </Card>
      )}
      {rivals.length > 0 && (
        <Card title={t("stats.rivals")}>
          <Tallies
            rows={rivals.map(([rival, tally]) => [
              t(rival === "daily" ? "stats.dailyRival" : `bot.${rival}`),
              tally,
            ])}
          />
        </Card>
      )}
      {stats.trend.length > 1 && <Trend trend={stats.trend} measure={measure} />}
      <a class="button" href={`#/fairness/${game}`}>
        {t("nav.fairness")}
      </a>
    </>
  );
}

function Trend({ trend, measure }: { trend: Statistics["trend"]; measure: string }) {
  const style = { day: "numeric", month: "short", year: "numeric" } as const;
  const days = trend.map(({ started }) => dateText(dateOf(new Date(started)), style));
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
    </Card>
  );
}
