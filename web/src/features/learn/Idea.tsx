// One idea: its lesson with a picture, the player's own mistakes in it, and the way to practice.

import type { GameId, PastMistake } from "#generated/contract";
import { dateOf } from "../../browser/dates";
import { gameUi } from "../../games/registry";
import { amountText, dateText, dotted, gameName, namedScores, seatName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { Loaded, Problem } from "../../ui/Loaded";
import { href } from "../../ui/routes";
import { Card, Screen } from "../../ui/Screen";
import { Explanation } from "../puzzles/PuzzleTable";
import { RetryLink } from "../review/RetryLink";
import { useExample, useLearning } from "./learning";

export function Idea({ game, idea }: { game: GameId; idea: string }) {
  const { coach, Picture } = gameUi(game);
  const learning = useLearning(game);
  const own = learning.value?.ideas.find((record) => record.idea === idea);
  return (
    <Screen title={coach?.ideas?.name(idea) ?? ""} note={gameName(game)}>
      <p>{coach?.ideas?.lesson(idea)}</p>
      <Loaded from={useExample(game, idea)}>
        {({ state, solution }) => (
          <section class="card stack example" aria-label={t("learn.example")}>
            {Picture && <Picture scene={state} setup={state.setup} best={solution.best} />}
            {state.scores.length > 1 && (
              <p class="muted">
                {namedScores(state.scores, (seat) => seatName(state.setup.seats, seat))}.{" "}
                {coach?.situation?.(state)}
              </p>
            )}
            <Explanation {...{ state, solution }} />
          </section>
        )}
      </Loaded>
      <Problem error={learning.error} onRetry={learning.retry} />
      {own && own.listed.length > 0 && (
        <Card title={t("learn.mistakes")}>
          {own.listed.map((mistake) => (
            <MistakeLine key={mistake.id + mistake.number} mistake={mistake} />
          ))}
        </Card>
      )}
      <div class="footer">
        <a class="button primary" href={href({ screen: "practice", game, idea })}>
          {t("learn.practise")}
        </a>
      </div>
    </Screen>
  );
}

/** It does not name the habit, which would tell the answer. */
function MistakeLine({ mistake: { id, number, started, unit, cost } }: { mistake: PastMistake }) {
  return (
    <RetryLink class="line topic" to={{ of: "game", key: id, step: `${number + 1}` }}>
      <span>
        <b>{t("retry.action")}</b>{" "}
        <small class="muted own-line">
          {dotted(dateText(dateOf(started)), t("learn.cost", { amount: amountText(unit, cost) }))}
        </small>
      </span>
      <Icon name="next" />
    </RetryLink>
  );
}
