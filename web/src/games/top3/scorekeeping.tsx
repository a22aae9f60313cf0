import { lessons, type Types } from "#generated/games/top3";
import { t } from "../../i18n/sentences";
import type { ScorekeepingUi } from "../shared/game-ui";
import { Die } from "./Die";
import { moveName } from "./view";

export const scorekeeping: ScorekeepingUi<Types> = {
  turnName: ({ part, row: n }, { games_won }) =>
    games_won ? t("top3.gameAttempt", { n, game: part + 1 }) : t("top3.attempt", { n }),
  partName: (part, { games_won }) => (games_won ? t("top3.sheet.game", { n: part + 1 }) : ""),
  entryName(entry) {
    const { kind, face } = lessons.choices[entry] ?? {};
    return kind === "end" ? t("top3.nothingHigher") : kind === "keep" ? `${face}` : moveName(entry);
  },
  Entry({ entry }) {
    const { kind, face = 0 } = lessons.choices[entry] ?? {};
    return (
      <span class="sheet-die">
        <Die face={face} joker={kind === "joker"} />
      </span>
    );
  },
};
