import "./learn.css";
import type { GameId, IdeaRecord } from "#generated/contract";
import { GAMES, gameInfo } from "../../engine/constants";
import { gameUi } from "../../games/registry";
import { gameName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { OnwardTile } from "../../ui/OnwardTile";
import { href, type Route } from "../../ui/routes";
import { TabScreen } from "../../ui/Screen";
import { useDueCount } from "../puzzles/puzzle-data";
import { lessonOf } from "../today/home-data";
import { Habits } from "./Habits";
import { useAllLearning } from "./learning";

const PAGES = ["rules", "strategy", "fairness"] as const;

/** Nothing here waits for the engine, so that the rules can be opened while it starts. */
export function Learn() {
  const { value: all = [], error, retry } = useAllLearning();
  const due = useDueCount();
  return (
    <TabScreen tab="learn" title={t("tab.learn")}>
      <Habits all={all} />
      <Problem error={error} onRetry={retry} />
      {due > 0 && (
        <OnwardTile
          to={{ screen: "practice" }}
          title={t("learn.again")}
          note={t("learn.again.due", { n: due })}
        />
      )}
      {GAMES.map((game) => (
        <Shelf key={game} game={game} records={all.find((own) => own.game === game)?.ideas} />
      ))}
    </TabScreen>
  );
}

function Shelf({ game, records }: { game: GameId; records?: IdeaRecord[] }) {
  const { coach, Emblem, lesson } = gameUi(game);
  const noteOn = (idea: string): string => {
    const record = records?.find((own) => own.idea === idea);
    return record?.decisions ? t("learn.record", record) : t("learn.lesson");
  };
  return (
    <section class="card shelf" aria-label={gameName(game)}>
      <div class="shelf-head spread">
        <h2>{gameName(game)}</h2>
        {Emblem && <Emblem />}
      </div>
      <div class="row pages">
        {PAGES.filter((page) => page !== "strategy" || coach).map((screen) => (
          <a key={screen} class="button" href={href({ screen, game })}>
            {t(`nav.${screen}`)}
          </a>
        ))}
      </div>
      {lesson && <Topic to={lessonOf(game)} name={t("teacher.offer")} note={t("teacher.with")} />}
      {gameInfo(game).ideas.map((idea) => (
        <Topic
          key={idea}
          to={{ screen: "idea", game, idea }}
          name={coach?.ideas?.name(idea) ?? ""}
          note={noteOn(idea)}
        />
      ))}
    </section>
  );
}

function Topic({ to, name, note }: { to: Route; name: string; note: string }) {
  return (
    <a class="line topic" href={href(to)}>
      <span>
        <b>{name}</b> <small class="muted own-line">{note}</small>
      </span>
      <Icon name="next" />
    </a>
  );
}
