// What a daily's module gives the shared screens. It loads with the first screen, so keep it light.
// A daily also has the sentences `NAME.name`, `NAME.today` and `NAME.pitch`.

import type { ComponentType } from "preact";

export interface DailyUi {
  Emblem: ComponentType;
  /** For a daily that is not played at a game's table, in place of what speaks of dice. */
  words?: {
    /** On its card, once it is begun. */
    begun(): string;
    /** On its tile among the unfinished games. */
    soFar(score: number): string;
    /** The aim and the button, for somebody who has opened a friend's link. */
    invitation(): string;
    accept(): string;
  };
}
