import type { GameId } from "#generated/contract";
import * as folders from ".";
import type { GameUi } from "./shared/game-ui";

/** A game that the engine lists and `index.ts` does not is a type error here. */
const uis: Record<GameId, unknown> = folders;

/** The shared screens hand a game only its own views and events, and never look inside them. */
export const gameUi = (game: GameId): GameUi => uis[game] as GameUi;
