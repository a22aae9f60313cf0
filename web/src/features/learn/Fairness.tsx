import type { GameId } from "#generated/contract";
import { GAMES, gameAmong } from "../../engine/constants";
import { gameUi } from "../../games/registry";
import { rounded } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { BarChart } from "../../ui/charts";
import { GameTabs } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Card, Screen } from "../../ui/Screen";
import { useFairness } from "./fairness-data";

export function Fairness({ game: named, id }: { game?: GameId; id?: string }) {
  const game = gameAmong(GAMES, named);
  const loaded = useFairness(game, id);
  return (
    <Screen title={t("nav.fairness")}>
      <GameTabs games={GAMES} route={{ screen: "fairness", game }} />
      <p>{t("fairness.intro")}</p>
      <Loaded from={loaded}>
        {({ game: shown, seed, spread }) => (
          <>
            <Card title={t("fairness.faces")}>
              <p>{t(`fairness.${spread.verdict}`, spread)}</p>
              {spread.total > 0 && (
                <BarChart
                  title={t("fairness.chart", {
                    expected: rounded(spread.expected),
                    low: Math.round(spread.low),
                    high: Math.round(spread.high),
                  })}
                  bars={spread.counts.map((value, place) => ({ label: String(place + 1), value }))}
                  band={[spread.low, spread.high]}
                />
              )}
            </Card>
            <Check game={shown} seed={seed} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}

function Check({ game, seed }: { game: GameId; seed: string | null }) {
  const { rolls } = gameUi(game);
  if (!rolls) return null;
  return (
    <Card title={t("fairness.check")}>
      <p class="detail">{seed ? t("fairness.seed", { seed }) : t("fairness.noSeed")}</p>
      {seed && (
        <pre translate={false} class="code">
          {rolls.python.replace("SEED", seed)}
        </pre>
      )}
      {seed && <p class="small muted">{t(rolls.note)}</p>}
    </Card>
  );
}
