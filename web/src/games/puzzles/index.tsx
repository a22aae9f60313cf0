// What the shared screens show of the day's puzzles. Each is set on its own game's table.

import "./marks.css";
import type { GameState, Of } from "#generated/contract";
import type { Types } from "#generated/games/puzzles";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { href } from "../../ui/routes";
import type { WithoutTable } from "../shared/game-ui";

/** Each leads back to its puzzle and the Watchmaker's answer. */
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

export const puzzles: WithoutTable<Types> = {
  Recap,
  cues: {},
  finish: ({ view }) => t(view.marks.every(Boolean) ? "puzzles.allRight" : "puzzles.lookBack"),
  invitation: () => t("puzzles.invitation"),
};
