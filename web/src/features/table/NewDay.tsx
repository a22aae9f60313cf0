import type { GameState } from "#generated/contract";
import { today } from "../../browser/today";
import { t } from "../../i18n/sentences";
import { href } from "../../ui/routes";

/** On a daily whose day has passed, links to today's. */
export function NewDay({ state: { daily, mode, date, late, count } }: { state: GameState }) {
  const passed = mode === "daily" && date && date < today.value;
  // Someone who has begun a past day on purpose needs no reminder.
  if (!passed || (late && count) || !daily) return null;
  return (
    <a class="new-day small" href={href({ screen: "daily", game: daily })}>
      {t("daily.newDay")}
    </a>
  );
}
