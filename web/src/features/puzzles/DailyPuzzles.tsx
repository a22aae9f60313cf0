// The day's five puzzles, one after another, and then their result.

import { useState } from "preact/hooks";
import { dailyName, dotted, marksOf } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import type { Table } from "../../play/table";
import { Loaded } from "../../ui/Loaded";
import { back } from "../../ui/router";
import { Screen } from "../../ui/Screen";
import { noticeOf } from "../table/open-game";
import { DaysResult } from "./DaysResult";
import { PuzzleTable } from "./PuzzleTable";
import { PUZZLES, useDaysPuzzle } from "./puzzle-data";

/** `step` is the number, from 1, of an answered puzzle to open. */
export function DailyPuzzles({ table, step }: { table: Table; step?: string }) {
  const state = table.pacer.shown.value;
  const [first] = useState(Math.min(state.count, Math.max(0, Number(step ?? Infinity) - 1)));
  const [number, setNumber] = useState(first);
  if (number === PUZZLES) return <DaysResult state={state} justEnded={first < PUZZLES} />;
  const lookingBack = Boolean(step) && state.to_move === null;
  return (
    <OnePuzzle
      {...{ table, number }}
      onward={t(lookingBack ? "back" : number + 1 < PUZZLES ? "next" : "puzzles.toResult")}
      onNext={lookingBack ? back : setNumber}
    />
  );
}

interface OnePuzzleProps {
  table: Table;
  number: number;
  onward: string;
  onNext(number: number): void;
}

function OnePuzzle({ table, number, onward, onNext }: OnePuzzleProps) {
  const state = table.pacer.shown.value;
  const loaded = useDaysPuzzle(state, number, table.previewing);
  const shown = loaded.value;
  if (!shown) {
    return (
      <Screen title={dailyName("puzzles", state.date ?? "")}>
        <Loaded from={loaded}>{() => null}</Loaded>
      </Screen>
    );
  }
  return (
    <PuzzleTable
      key={shown.number}
      title={dotted(t("puzzles.number", { n: shown.number + 1 }), ...marksOf(state))}
      posed={shown}
      solution={shown.solution}
      // The saved game may already be at the next puzzle, which a tap must not answer unseen.
      busy={table.pacer.busy.value || shown.number !== state.count}
      error={table.pacer.error.value}
      notice={table.startUp && noticeOf(table)}
      onAnswer={(move) => table.play(move)}
    >
      <button type="button" class="button primary" onClick={() => onNext(shown.number + 1)}>
        {onward}
      </button>
    </PuzzleTable>
  );
}
