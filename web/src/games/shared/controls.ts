import type { Tumble } from "../../play/pacer";

/** What the table is doing, and what the player can do to it. */
export interface Controls {
  /** The legal moves that are the player's to make, once the table is at rest. */
  offered: string[];
  busy: boolean;
  /** Whether a bot or "rolling on" is making the moves. */
  automatic: boolean;
  rollingOn: boolean;
  /** The dice in the air. Their move is saved, and not yet in the state on show. */
  tumble: Tumble | null;
  /** Whether the last move was made here just now, and so should be animated. */
  fresh: boolean;
  fastBots: boolean;
  onMove(move: string): void;
  /** Absent while there is no move to take back. */
  onUndo?(): void;
  onToggleRollingOn(): void;
  onToggleFastBots(): void;
}
