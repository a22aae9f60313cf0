// What a daily's module gives the shared screens. It loads with the first screen, so keep it light.
// A daily also has the sentences `NAME.name`, `NAME.today` and `NAME.pitch`.

import type { ComponentType } from "preact";
import type { GameId } from "#generated/contract";

export interface DailyUi {
  Emblem: ComponentType<{ date: string }>;
  /** Two or three words for its small tile on Home. Without them the tile has the pitch. */
  brief?(): string;
  /** The game whose lesson Home offers with it. */
  lesson?: GameId;
  /** For a daily without a game's table. They replace the shared sentences, which mention dice. */
  words?: {
    /** On its card on Home, once it is begun. */
    begun(): string;
    /** On its tile among the unfinished games. */
    soFar(score: number): string;
    /** On a friend's link: the aim in one sentence, and the label of the button that starts it. */
    invitation(): string;
    accept(): string;
    /** How its score comes about. */
    scoring(): string;
  };
}
