// The result of the day's five puzzles.

import "./marks.css";
import type { GameState, Of } from "#generated/contract";
import type { Types } from "#generated/games/puzzles";
import type { ResultUi } from "../../games/shared/game-ui";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { href } from "../../ui/routes";
import { ResultScreen } from "../result/ResultScreen";

/** One mark for each puzzle. It links to that puzzle and the Watchmaker's answer. */
function Recap({ state: { view, id } }: { state: Of<GameState, Types> }) {
  return (
    <ol class="marks">
      {view.marks.map((right, place) => (
        <li key={place}>
          <a
            class={right ? "card good" : "card bad"}
            href={href({ screen: "game", id, step: `${place + 1}` })}
            aria-label={`${t("puzzles.number", { n: place + 1 })}: ${t(right ? "puzzles.right" : "puzzles.wrong")}`}
          >
            <Icon name={right ? "check" : "close"} />
            {place + 1}
          </a>
        </li>
      ))}
    </ol>
  );
}

const ui: ResultUi<Types> = {
  Recap,
  finish: ({ view }) => t(view.marks.every(Boolean) ? "puzzles.allRight" : "puzzles.lookBack"),
};

export function DaysResult({ state, justEnded }: { state: GameState; justEnded: boolean }) {
  return (
    <ResultScreen {...{ state, justEnded }} ui={ui as unknown as ResultUi} onUndo={() => {}}>
      <a class="button" href={href({ screen: "learn" })}>
        {t("puzzles.more")}
      </a>
    </ResultScreen>
  );
}
