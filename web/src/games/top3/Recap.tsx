import { namedScores, seatName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { type Cell, Strip } from "../shared/Strip";
import type { Top3State } from "./view";

export function Recap({ state: { view, setup, left, bots } }: { state: Top3State }) {
  const name = (seat: number): string =>
    seatName(setup.seats, seat) +
    (bots[seat] && !setup.seats[seat]?.bot ? ` (${t("party.withBot")})` : "");
  if (view.games_won) {
    return (
      <ol class="small muted centred">
        {view.sheet.map(({ points, totals }, game) => (
          <li key={game}>
            {t("top3.sheet.game", { n: game + 1 })}:{" "}
            {namedScores(
              totals,
              name,
              left.filter((seat) => !points[seat]?.length),
            )}
          </li>
        ))}
      </ol>
    );
  }
  if (setup.seats.length > 1) return null;
  const points = view.sheet[0]?.points[0] ?? [];
  const n = Math.max(...points);
  const best = points.indexOf(n);
  const cells = points.map((text): Cell => ({ text, kind: text === n ? "top" : "plain" }));
  return (
    <Strip label={t("format.attempts")} cells={cells}>
      {t("top3.story", { n, attempt: best + 1 })}
    </Strip>
  );
}
