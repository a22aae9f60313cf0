import type { GameState, Summary } from "#generated/contract";
import type { ResultUi } from "../../games/shared/game-ui";
import { avatarsAt } from "../../games/shared/seats";
import { Face } from "../../ui/Face";
import { Medal } from "../../ui/Medal";
import type { Judged } from "./finished-game";

const range = (length: number): number[] => Array.from({ length }, (_, place) => place);
const PIECES = range(22);
const LEAVES = range(8);

/** Selects the confetti in `cheers.css`. */
export type Cheer = Judged["honours"][number] | "won";

function Laurel() {
  return (
    <svg class="laurel" viewBox="-100 -100 200 200" aria-hidden="true">
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path d="M20 79A82 82 0 0 0 72-39" fill="none" stroke-width="1.6" />
          {LEAVES.map((leaf) => (
            <path
              key={leaf}
              transform={`rotate(${72 - leaf * 14.4}) translate(82)`}
              d="M0 0Q1-11-10-16-11-4 0 0Q11-5 9-18-2-12 0 0"
            />
          ))}
        </g>
      ))}
    </svg>
  );
}

interface TrophyProps {
  state: GameState;
  Frame: ResultUi["Trophy"];
  cheer: Cheer | undefined;
  /** It is struck over the face. */
  medal?: Summary["medal"];
}

export function Trophy({ state, Frame, cheer, medal }: TrophyProps) {
  const { seats } = state.setup;
  const seat = seats.length > 1 ? state.winner : 0;
  if (seat === null) return null;
  const face = <Face avatar={avatarsAt(state)[seat]} />;
  return (
    <div class="trophy" data-cheer={cheer} data-medal={medal} aria-hidden="true">
      <div>{Frame ? <Frame variant={state.setup.variant}>{face}</Frame> : face}</div>
      {(cheer || (medal && medal !== "bronze")) && <Laurel />}
      {medal && <Medal medal={medal} />}
      {cheer && PIECES.map((piece) => <i key={cheer + piece} style={{ "--piece": piece }} />)}
    </div>
  );
}
