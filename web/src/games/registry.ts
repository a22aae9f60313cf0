import type { GameId } from "#generated/contract";
import * as folders from ".";
import { puzzles } from "./puzzles";
import type { GameUi } from "./shared/game-ui";

/** A game that the engine lists and `index.ts` does not is a type error here. */
const uis: Record<GameId, unknown> = { ...folders, puzzles };

/**
 * The shared screens hand a game only its own views and events, and never look inside them.
 * The puzzles have no table of their own, and are never opened on one.
 */
export const gameUi = (game: GameId): GameUi => uis[game] as GameUi;
