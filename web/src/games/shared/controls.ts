import type { Tumble } from "../../play/pacer";

/** What the table is doing, and what the player can do to it. */
export interface Controls {
  /** The legal moves. It is empty while a bot, or rolling for the finish, makes them. */
  offered: string[];
  /** Whether a move is being saved or shown. */
  busy: boolean;
  /** Whether a move tapped while the table is busy waits for its turn, and is not lost. */
  queues: boolean;
  /** The control that ignores taps for now. */
  blocked: string | null;
  /** The control that shows that it does. */
  unlit: string | null;
  /** Whether the table is behind the entries made, so that any move may be the next. */
  behind: boolean;
  /** Whether a bot, or rolling for the finish, is making the moves. */
  automatic: boolean;
  /** Whether the next move is made without a tap, for any reason. */
  movesByItself: boolean;
  /** Rolling for the finish. It is `after_bots` while they play before a person who is offered it. */
  finishing: "offered" | "after_bots" | "under_way" | null;
  /** The dice in the air. Their move is saved, and the table still shows the state before it. */
  tumble: Tumble | null;
  /** Whether the last move was made here just now, and so should be animated. */
  fresh: boolean;
  onMove(move: string, legalAs: string): void;
  /** Absent while there is no move to take back. */
  onUndo?(): void;
  onToggleFinishing(): void;
}

/** For a table that is shown with no game behind it. */
export const AT_REST = {
  queues: false,
  blocked: null,
  unlit: null,
  behind: false,
  automatic: false,
  movesByItself: false,
  finishing: null,
  tumble: null,
  fresh: false,
  onToggleFinishing() {},
};
