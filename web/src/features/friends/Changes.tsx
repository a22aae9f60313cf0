import type { Change } from "#generated/contract";
import { dateText, dotted, gameNameOn, resultText, WITH_YEAR } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import type { Plan } from "./people-data";

const ADDITIONS_NAMED = 5;

const isAddition = ({ effect }: Change): boolean => effect === "taken" || effect === "copy";

/** Names every game that would give way or be marked, and the latest of those that would join. */
export function Changes({ changes }: { changes: Change[] }) {
  if (!changes.length) return null;
  const latestFirst = [...changes].sort((a, b) => `${b.date}`.localeCompare(`${a.date}`));
  const named = [
    ...latestFirst.filter((change) => !isAddition(change)),
    ...latestFirst.filter(isAddition).slice(0, ADDITIONS_NAMED),
  ];
  return (
    <ul class="points small">
      {named.map(({ effect, game, date, result, finished }, place) => (
        <li key={place}>
          <b>
            {dotted(
              gameNameOn(game, date),
              date ? dateText(date, WITH_YEAR) : t("mark.challenge"),
              result ? resultText(result) : t(finished ? "archive.done" : "archive.begun"),
            )}
          </b>
          : {t(`change.${effect}`)}
        </li>
      ))}
      {changes.length > named.length && (
        <li>{t("paste.more", { n: changes.length - named.length })}</li>
      )}
    </ul>
  );
}

/** The outcome of a plan that the player has agreed to. */
export function Claimed({ plan }: { plan: Plan | undefined }) {
  const n = plan?.changes.filter(({ effect, date }) => effect === "taken" && date).length;
  return (
    <p class="good outcome" role="status">
      {plan && (n ? t("friends.restored", { n }) : t("claim.done"))}
    </p>
  );
}
