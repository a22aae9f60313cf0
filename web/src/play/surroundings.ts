import type { GameState } from "#generated/contract";

/** What a table needs from the browser, the settings and the game's own code. */
export interface Surroundings {
  reducedMotion(): boolean;
  slowBots(): boolean;
  usingKeyboard(): boolean;
  focused(): boolean;
  /** Whether the next move is a roll that the player need not tap for. */
  rollsByItself(state: GameState): boolean;
  /** Whether a seat can roll for the finish, now or when its turn comes. */
  nearFinish(state: GameState, seat: number): boolean;
  /** Whether the next roll can finish the game. */
  canFinish(state: GameState): boolean;
  /** Resolves when the browser is ready to draw the dice that have landed. */
  timeToDraw(): Promise<void>;
  onThrow(): void;
  onLanding(state: GameState): void;
}
