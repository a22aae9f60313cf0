// A choice of a finished game, set up again. The game's record is only read.

import type { SecondTry as Found, Person } from "#generated/contract";
import { personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Loaded } from "../../ui/Loaded";
import { back } from "../../ui/router";
import { href, type RouteTo } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import { PuzzleTable } from "./PuzzleTable";
import { useAnswering, useSecondTry } from "./puzzle-data";

export function SecondTry({ route }: { route: RouteTo<"retry"> }) {
  const loaded = useSecondTry(route);
  if (loaded.value) return <Trying {...loaded.value} />;
  return (
    <Screen title={t("retry.title")}>
      <Loaded from={loaded} refusal={t("retry.none")}>
        {() => null}
      </Loaded>
    </Screen>
  );
}

function Trying({ posed, friend }: { posed: Found; friend: Person | undefined }) {
  const { game, idea } = posed.puzzle;
  const label = friend ? t("retry.played.friend", { name: personName(friend) }) : t("retry.played");
  return (
    <PuzzleTable
      title={t("retry.title")}
      posed={posed}
      played={{ move: posed.played, label }}
      {...useAnswering(posed, posed.played)}
    >
      <button type="button" class={idea ? "button" : "button primary"} onClick={back}>
        {t("back")}
      </button>
      {idea && (
        <a class="button primary" href={href({ screen: "practice", game, idea })}>
          {t("learn.practise")}
        </a>
      )}
    </PuzzleTable>
  );
}
