import type { GameState } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { Face, sittersOf } from "../../ui/Face";
import type { Judged } from "./finished-game";

const PIECES = Array.from({ length: 22 }, (_, piece) => piece);

/** Each honour throws something of its own into the air. */
export type Cheer = Judged["honours"][number] | "won";

export function Trophy({ state, cheer }: { state: GameState; cheer: Cheer | undefined }) {
  const { Trophy: Frame } = gameUi(state.game);
  const { seats } = state.setup;
  const seat = seats.length > 1 ? state.winner : 0;
  if (seat === null) return null;
  const face = <Face look={sittersOf(seats)[seat]} />;
  return (
    <div class="trophy" data-cheer={cheer} aria-hidden="true">
      {Frame ? <Frame>{face}</Frame> : face}
      {cheer && PIECES.map((piece) => <i key={cheer + piece} style={{ "--piece": piece }} />)}
    </div>
  );
}
