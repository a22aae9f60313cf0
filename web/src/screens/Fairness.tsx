import { replace } from "../browser/router";
import { ask } from "../engine/client";
import { rounded } from "../i18n/format";
import { t } from "../i18n/language";
import { readAll } from "../store/database";
import { storedRecord } from "../store/games";
import { gameUi } from "../table/game-ui";
import { BarChart } from "../ui/charts";
import { GameChoice, gameOr } from "../ui/fields";
import { Loaded } from "../ui/Loaded";
import { useLoad } from "../ui/load";
import { Card, Screen } from "../ui/Screen";

const DICE_IN_PYTHON = `from hashlib import sha256
from itertools import count, islice

def faces(seed, sides):
    for block in count():
        text = f"{seed}:{block}"
        sha = sha256(text.encode())
        for b in sha.digest():
            if b < 252:
                yield b % sides + 1

`;

/** The seed of the named game, or else of the latest. A game in progress never shows its seed. */
async function finishedSeed(id: string | undefined): Promise<string | null> {
  const record = id && (await storedRecord(id));
  const table = record ? await ask("open_game", { record }) : null;
  const seed = table?.to_move === null ? table.setup.seed : null;
  // The lines below are meant to be run, so a seed from an edited backup must not add any.
  return seed && /^[\w/-]+$/.test(seed) ? seed : null;
}

export function Fairness({ path: [named, id] }: { path: string[] }) {
  const game = gameOr(named);
  const loaded = useLoad(async () => {
    const summaries = await readAll("summaries", "game", game);
    const latest = summaries.sort((a, b) => b.started - a.started)[0];
    const seed = await finishedSeed(id ?? latest?.id);
    const python = seed && DICE_IN_PYTHON + gameUi(game).rollsInPython(seed);
    return { seed, python, spread: await ask("fairness", { game, summaries }) };
  }, [game, id]);
  return (
    <Screen title={t("nav.fairness")}>
      <GameChoice value={game} onChange={(chosen) => replace(`fairness/${chosen}`)} />
      <p>{t("fairness.intro")}</p>
      <Loaded from={loaded}>
        {({ seed, python, spread }) => (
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
            <Card title={t("fairness.check")}>
              <p class="detail">{seed ? t("fairness.seed", { seed }) : t("fairness.noSeed")}</p>
              {python && <pre class="code">{python}</pre>}
              {python && <p class="small muted">{t(`${game}.rollsNote`)}</p>}
            </Card>
          </>
        )}
      </Loaded>
    </Screen>
  );
}
