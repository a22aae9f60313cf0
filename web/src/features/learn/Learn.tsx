import "./learn.css";
import { GAMES } from "../../engine/facts";
import { Emblem } from "../../games/Emblem";
import { gameUi } from "../../games/registry";
import { gameName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { botLook } from "../../ui/looks";
import { href } from "../../ui/routes";
import { TabScreen } from "../../ui/Screen";

const PAGES = ["rules", "strategy", "fairness"] as const;

export function Learn() {
  return (
    <TabScreen tab="learn" title={t("tab.learn")}>
      <div class="card remark">
        <Face look={botLook("watchmaker")} />
        <p class="small">{t("learn.welcome")}</p>
      </div>
      {GAMES.map((game) => (
        <section key={game} class="card shelf" aria-label={gameName(game)}>
          <div class="daily">
            <h2>{gameName(game)}</h2>
            <Emblem game={game} />
          </div>
          {PAGES.filter((page) => page !== "strategy" || gameUi(game).coach).map((screen) => (
            <a key={screen} class="line" href={href({ screen, game })}>
              <span>
                <b>{t(`nav.${screen}`)}</b> <small class="muted">{t(`learn.${screen}`)}</small>
              </span>
              <Icon name="next" />
            </a>
          ))}
        </section>
      ))}
    </TabScreen>
  );
}
