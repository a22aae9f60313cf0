import { replace } from "../browser/router";
import { t } from "../i18n/language";
import { gameUi } from "../table/game-ui";
import { GameChoice, gameOr } from "../ui/fields";
import { Points } from "../ui/lesson";
import { Card, Screen } from "../ui/Screen";

export function Rules({ path }: { path: string[] }) {
  const game = gameOr(path[0]);
  const ui = gameUi(game);
  return (
    <Screen title={t("nav.rules")}>
      <GameChoice value={game} onChange={(chosen) => replace(`rules/${chosen}`)} />
      <div class="row">
        <a class="button" href={`#/strategy/${game}`}>
          {t("nav.strategy")}
        </a>
        <a class="button" href={`#/fairness/${game}`}>
          {t("nav.fairness")}
        </a>
        {ui.Sheet && (
          <a class="button" href={`#/sheet/${game}`}>
            {t("sheet.short")}
          </a>
        )}
      </div>
      <details class="card">
        <summary>{t("rules.app")}</summary>
        <Points prefix="rules" keys={["daily", "code", "keys"]} />
      </details>
      <ui.Rules />
    </Screen>
  );
}

export function Strategy({ path }: { path: string[] }) {
  const game = gameOr(path[0]);
  const ui = gameUi(game);
  return (
    <Screen title={t("nav.strategy")}>
      <GameChoice value={game} onChange={(chosen) => replace(`strategy/${chosen}`)} />
      <ui.Strategy />
      <Card title={t("strategy.review")}>
        <Points prefix="strategy" keys={["luck", "decisions"]} />
      </Card>
    </Screen>
  );
}
