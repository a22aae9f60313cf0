import type { GameId } from "#generated/contract";
import { GAMES, gameAmong } from "../../engine/constants";
import { gameUi } from "../../games/registry";
import { Points } from "../../games/shared/lesson";
import { t } from "../../i18n/sentences";
import { GameTabs } from "../../ui/fields";
import { Gauge } from "../../ui/Grades";
import { Medal } from "../../ui/Medal";
import { href } from "../../ui/routes";
import { Card, Screen } from "../../ui/Screen";

export function Rules(props: { game?: GameId }) {
  const game = gameAmong(GAMES, props.game);
  const ui = gameUi(game);
  return (
    <Screen title={t("nav.rules")} class="wide wider">
      <GameTabs games={GAMES} route={{ screen: "rules", game }} />
      <div class="row">
        {ui.coach && (
          <a class="button" href={href({ screen: "strategy", game })}>
            {t("nav.strategy")}
          </a>
        )}
        <a class="button" href={href({ screen: "fairness", game })}>
          {t("nav.fairness")}
        </a>
        {ui.Sheet && (
          <a class="button" href={href({ screen: "sheet", game })}>
            {t("sheet.short")}
          </a>
        )}
      </div>
      <details class="card">
        <summary>{t("rules.app")}</summary>
        <Points keys={["rules.daily", "rules.code", "rules.keys"]} />
      </details>
      <div class="columns">
        <ui.Rules />
        {ui.coach && <SkillAndLuck />}
      </div>
    </Screen>
  );
}

function SkillAndLuck() {
  return (
    <Card title={t("rules.grades")}>
      <div class="grades" role="img" aria-label={t("rules.grades.picture")}>
        <div>
          <Gauge kind="skill" value={96} />
          <p class="earned">
            <Medal medal="gold" />
          </p>
          <Gauge kind="luck" value={12} />
        </div>
        <p class="small muted centred">{t("rules.grades.picture")}</p>
      </div>
      <Points keys={["rules.skill", "rules.luck", "rules.medals"]} />
    </Card>
  );
}

export function Strategy(props: { game?: GameId }) {
  const games = GAMES.filter((id) => gameUi(id).coach);
  const game = gameAmong(games, props.game);
  const { coach } = gameUi(game);
  return (
    <Screen title={t("nav.strategy")} class="wide">
      <GameTabs games={games} route={{ screen: "strategy", game }} />
      <div class="columns">
        {coach && <coach.Strategy />}
        <Card title={t("strategy.review")}>
          <Points keys={["strategy.luck", "strategy.decisions"]} />
        </Card>
      </div>
    </Screen>
  );
}
