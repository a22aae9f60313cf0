// Endless puzzles for one idea. Without an idea, it asks only the missed puzzles that are due.

import { useState } from "preact/hooks";
import type { Practised } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { dotted } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Loaded } from "../../ui/Loaded";
import { href, type RouteTo } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import { PuzzleTable } from "./PuzzleTable";
import { useAnswering, usePractice } from "./puzzle-data";

export function Practice({ route }: { route: RouteTo<"practice"> }) {
  const [marks, setMarks] = useState<boolean[]>([]);
  const loaded = usePractice(route, marks.length);
  const { game, idea } = route;
  const title = (game && idea && gameUi(game).coach?.ideas?.name(idea)) || t("learn.again");
  if (!loaded.value) {
    return (
      <Screen title={title}>
        <Loaded from={loaded}>
          {() => (
            <>
              <p class="card">{t("learn.again.none")}</p>
              <a class="button primary" href={href({ screen: "learn" })}>
                {t("tab.learn")}
              </a>
            </>
          )}
        </Loaded>
      </Screen>
    );
  }
  const { round, posed } = loaded.value;
  const earlier = marks.slice(0, round);
  return (
    <Round
      key={round}
      {...{ title, posed, earlier }}
      onNext={(right) => setMarks([...earlier, right])}
    />
  );
}

interface RoundProps {
  title: string;
  posed: Practised;
  earlier: boolean[];
  onNext(right: boolean): void;
}

function Round({ title, posed, earlier, onNext }: RoundProps) {
  const answering = useAnswering(posed);
  const right = answering.solution?.right ?? false;
  const marks = [...earlier, right];
  const afterword = dotted(
    t("puzzles.tally", { n: marks.filter(Boolean).length, of: marks.length }),
    right ? posed.again && t("puzzles.mended") : t("puzzles.comesBack"),
  );
  return (
    <PuzzleTable {...{ title, posed, afterword }} {...answering}>
      <button type="button" class="button primary" onClick={() => onNext(right)}>
        {t("next")}
      </button>
    </PuzzleTable>
  );
}
