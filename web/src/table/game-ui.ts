// What a game's folder gives the shared screens.

import type { ComponentType } from "preact";
import type { Cue } from "../browser/feedback";
import type { GameEvent, Moment, Setup, Table } from "../engine/types";
import type { Session } from "./session";

export interface AtTable<View> {
  table: Table<View>;
  session: Session;
}

export interface GameUi<View = never> {
  /** The three parts of the table: the dial or row, the numbers under it, and the buttons. */
  Stage: ComponentType<AtTable<View>>;
  Gauges: ComponentType<AtTable<View>>;
  Moves: ComponentType<AtTable<View>>;
  /** What a seat's card shows besides its name and score. */
  SeatDetail: ComponentType<{ table: Table<View>; seat: number }>;
  /** A still picture for the review and the guided turn, with the best move pointed out. */
  Picture: ComponentType<{ moment: Moment<View>; best?: string }>;
  Rules: ComponentType;
  Strategy: ComponentType;
  /** A score sheet, if the game has one. Without a table it is blank. */
  Sheet?: ComponentType<{ table?: Table<View>; players: number }>;
  /** Where in the game a moment is, such as "turn 7". */
  when(moment: Moment<View>): string;
  /** The position in a short sentence, for screen readers. */
  status(moment: Moment<View>): string;
  tell(event: GameEvent, name: (seat: number) => string): string;
  moveName(move: string): string;
  /** The tips that fit now, the most pressing first. */
  tips(table: Table<View>): string[];
  /** A word to the player that is shown every time it fits. */
  nudge?(table: Table<View>): string;
  /** Whether "Roll until I have a choice" is worth offering. */
  drags?(view: View): boolean;
  /** What a finished match is told by, where that is not the last scores. */
  matchScores?(view: View): number[] | null;
  /** The line above a solo result. */
  finish(table: Table<View>): string;
  /** The variant that game setup starts on. */
  preferredVariant?(): Setup["variant"] | undefined;
  /** Lines of standard Python that print a game's rolls, given `faces(seed, sides)`. */
  rollsInPython(seed: string): string;
  cues: Record<string, Cue>;
}

const folders: Record<string, GameUi<unknown>> = {};

export function registerGame<View>(game: string, ui: GameUi<View>): void {
  folders[game] = ui as unknown as GameUi<unknown>;
}

export function gameUi(game: string): GameUi<unknown> {
  const ui = folders[game];
  if (!ui) throw new Error(`The page has no folder for ${game}`);
  return ui;
}
