import type { Displaced } from "#generated/contract";
import { dateText, dotted, gameName, resultText, WITH_YEAR } from "../../i18n/format";
import { t } from "../../i18n/sentences";

/** Names each of this device's games that would give way to another copy, and its fate. */
export function DisplacedGames({ games }: { games: Displaced[] }) {
  if (!games.length) return null;
  return (
    <>
      <h3 class="small">{t("displaced.title")}</h3>
      <ul class="points small">
        {games.map(({ game, date, started_on, result, finished, kept }, place) => (
          <li key={place}>
            <b>
              {dotted(
                gameName(game),
                dateText(date ?? started_on, WITH_YEAR),
                result ? resultText(result) : t(finished ? "archive.done" : "archive.begun"),
              )}
            </b>
            : {t(kept ? (date ? "displaced.practice" : "displaced.kept") : "displaced.dropped")}
          </li>
        ))}
      </ul>
    </>
  );
}
