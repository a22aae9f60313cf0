// A solo game's turns as the cells of a strip: the climb up to the last stop, and then the finish.

import type { Cell } from "../shared/Strip";

export interface PastTurn {
  number: number;
  lost_on: number | null;
  score: number;
}

/** With more turns than this, each run of lost ones becomes one cell. */
const ROOM = 13;

export const lastStop = (turns: PastTurn[]): PastTurn | undefined =>
  turns.slice(0, -1).findLast(({ lost_on }) => !lost_on);

export function cellsOf(turns: PastTurn[], tellLost: (n: number) => string): Cell[] {
  const stop = lastStop(turns);
  const cells: Cell[] = turns[0]?.number === 1 ? [] : [{ text: "…", kind: "lost" }];
  let run = 0;
  for (const turn of turns) {
    const part = stop && turn.number <= stop.number ? "opening" : "ending";
    run = turn.lost_on ? run + 1 : 0;
    if (!run) {
      const kind = turn === turns.at(-1) ? "top" : turn === stop ? "key" : "plain";
      cells.push({ text: turn.score, kind, part });
    } else if (run > 2 && turns.length > ROOM) {
      const replaced = run === 3 ? 2 : 1;
      cells.splice(-replaced, replaced, {
        text: `×${run}`,
        spoken: tellLost(run),
        kind: "run",
        part,
      });
    } else {
      cells.push({ text: "×", spoken: tellLost(1), kind: "lost", part });
    }
  }
  return cells;
}
