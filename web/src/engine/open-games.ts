// Calls about an open game name it by its fingerprint, and so cost the same however long it is.

import type { GameState, Moved } from "#generated/contract";
import type { Engine } from "./engine";
import { Failure } from "./failure";

/** Each new worker must open the game again, and a call that kills every worker must end. */
const TRIES = 3;

/** `ask` answers null if the engine does not have the game open. */
export async function aboutGame<Value>(
  engine: Engine,
  { fingerprint, record }: GameState,
  ask: (fingerprint: string) => Promise<Value | null>,
): Promise<Value> {
  for (let tries = 1; ; tries++) {
    const answer = await ask(fingerprint);
    if (answer !== null) return answer;
    if (tries === TRIES) throw new Failure("internal", "the engine keeps losing the game");
    ({ fingerprint } = await engine.ask("play.open_game", { record }));
  }
}

/** The state after a move. Without one, it is the bot's. */
export async function afterMove(engine: Engine, state: GameState, move?: string) {
  const { preview, old_end, new_end } = await aboutGame<Moved>(engine, state, (fingerprint) =>
    move === undefined
      ? engine.ask("play.bot_move", { fingerprint })
      : engine.ask("play.move", { fingerprint, move }),
  );
  const record = state.record.slice(0, -old_end.length) + new_end;
  return { ...preview, record } satisfies GameState;
}
