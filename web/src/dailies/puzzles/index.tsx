import "./emblem.css";
import { t } from "../../i18n/sentences";
import d12 from "../../ui/d12.svg";
import type { DailyUi } from "../daily-ui";

export const puzzles: DailyUi = {
  Emblem: () => (
    <span class="emblem riddle" aria-hidden="true">
      <img src={d12} alt="" />
      <span class="serif" data-text="?" />
    </span>
  ),
  brief: () => t("puzzles.brief"),
  words: {
    begun: () => t("puzzles.begun"),
    soFar: (n) => t("puzzles.soFar", { n }),
    invitation: () => t("puzzles.invitation"),
    accept: () => t("puzzles.accept"),
    scoring: () => t("puzzles.scoring"),
  },
};
