import type { Types } from "#generated/games/second_chance";
import { t, tByType } from "../../i18n/sentences";
import type { GameUi } from "../shared/game-ui";
import { Moves, Rules, Stage } from "./parts";

/** The least that a game needs. `GameUi` lists what else it can have. */
export const second_chance: GameUi<Types> = {
  Stage,
  Moves,
  Rules,
  when: ({ view }) => t(view.held ? "second_chance.choosing" : "second_chance.rolling"),
  status: ({ view }) => (view.held ? t("second_chance.holding", view) : ""),
  tell: (event) =>
    event.type === "rolled"
      ? t("second_chance.event.rolled", { face: event.faces.join() })
      : tByType("second_chance.event", event, {}),
  finish: () => t("second_chance.name"),
  cues: { scored: "bank" },
};
