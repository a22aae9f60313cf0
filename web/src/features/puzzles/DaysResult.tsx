// The result of the day's five puzzles.

import "./marks.css";
import type { GameState, Of } from "#generated/contract";
import type { Types } from "#generated/games/puzzles";
import { constants } from "../../engine/constants";
import type { ResultUi } from "../../games/shared/game-ui";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { href } from "../../ui/routes";
import { ResultScreen } from "../result/ResultScreen";
import { REMARK, Remarking } from "../review/Remark";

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

/** It leads to the first puzzle that was missed, or else to more. */
function Remark({ state: { view, id } }: { state: Of<GameState, Types> }) {
  const n = view.marks.indexOf(false) + 1;
  return (
    <a class={REMARK} href={href(n ? { screen: "game", id, step: `${n}` } : { screen: "learn" })}>
      <Remarking action={t(n ? "puzzles.seeWhy" : "puzzles.more")}>
        <p>{n ? t("puzzles.missedOne", { n }) : t("review.flawless")}</p>
      </Remarking>
    </a>
  );
}

const ui: ResultUi<Types> = {
  Recap,
  Remark,
  finish({ view }) {
    const n = view.marks.filter((right) => !right).length;
    return n ? t("puzzles.missed", { n }) : t("puzzles.allRight");
  },
};

export function DaysResult({ state, justEnded }: { state: GameState; justEnded: boolean }) {
  return (
    <ResultScreen {...{ state, justEnded }} ui={ui as unknown as ResultUi} onUndo={() => {}}>
      {state.results[0]?.right !== constants.numbers.PUZZLES && (
        <a class="button" href={href({ screen: "learn" })}>
          {t("puzzles.more")}
        </a>
      )}
    </ResultScreen>
  );
}
