// A choice of a finished game, set up again. The game's record is only read.

import type { SecondTry as Found } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { t } from "../../i18n/sentences";
import { Loaded } from "../../ui/Loaded";
import { back } from "../../ui/router";
import { href, type RouteTo } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import { PuzzleTable } from "./PuzzleTable";
import { useAnswering, useSecondTry } from "./puzzle-data";

export function SecondTry({ route }: { route: RouteTo<"retry"> }) {
  const loaded = useSecondTry(route);
  if (loaded.value) return <Trying posed={loaded.value} />;
  return (
    <Screen title={t("retry.title")}>
      <Loaded from={loaded}>{() => null}</Loaded>
    </Screen>
  );
}

function Trying({ posed }: { posed: Found }) {
  const { game, idea } = posed.puzzle;
  const move = gameUi(game).coach?.moveName(posed.played) ?? "";
  return (
    <PuzzleTable
      title={t("retry.title")}
      posed={posed}
      afterword={t("retry.played", { move })}
      {...useAnswering(posed)}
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
