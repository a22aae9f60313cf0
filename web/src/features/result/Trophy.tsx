import type { GameState } from "#generated/contract";
import type { ResultUi } from "../../games/shared/game-ui";
import { Face, namedAvatarsOf } from "../../ui/Face";
import type { Judged } from "./finished-game";

const PIECES = Array.from({ length: 22 }, (_, piece) => piece);

/** Selects the confetti in `cheers.css`. */
export type Cheer = Judged["honours"][number] | "won";

interface TrophyProps {
  state: GameState;
  Frame: ResultUi["Trophy"];
  cheer: Cheer | undefined;
}

export function Trophy({ state, Frame, cheer }: TrophyProps) {
  const { seats } = state.setup;
  const seat = seats.length > 1 ? state.winner : 0;
  if (seat === null) return null;
  const face = <Face avatar={namedAvatarsOf(seats)[seat]} />;
  return (
    <div class="trophy" data-cheer={cheer} aria-hidden="true">
      {Frame ? <Frame variant={state.setup.variant}>{face}</Frame> : face}
      {cheer && PIECES.map((piece) => <i key={cheer + piece} style={{ "--piece": piece }} />)}
    </div>
  );
}
