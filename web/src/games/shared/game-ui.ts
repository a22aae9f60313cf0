// What a game's folder gives the shared screens. A screen offers only what is there.

import type { ComponentType } from "preact";
import type { GameState, GameTypes, Of, Scene, VariantId } from "#generated/contract";
import type { Cue } from "../../browser/feedback";
import type { Key, PlainKey } from "../../i18n/sentences";
import type { Controls } from "./controls";

export interface AtTable<Game extends GameTypes> {
  state: Of<GameState, Game>;
  controls: Controls;
}

/** The player's settings, for a game to read its own switches from. */
export type Switches = Readonly<Record<string, unknown>>;

export interface Tip {
  /** A tip is shown once, and remembered by its key. */
  key: Key;
  text: string;
}

export interface GameUi<Game extends GameTypes = GameTypes> {
  /** The three parts of the table: the dial or row, the numbers under it, and the buttons. */
  Stage: ComponentType<AtTable<Game>>;
  Gauges?: ComponentType<AtTable<Game>>;
  Moves: ComponentType<AtTable<Game>>;
  Rules: ComponentType;
  /** Where in the game a scene is, such as "turn 7". */
  when(scene: Of<Scene, Game>): string;
  /** The position in a short sentence, for screen readers. */
  status(scene: Of<Scene, Game>): string;
  tell(event: Game["event"], name: (seat: number) => string): string;
  /** The line above a solo result. */
  finish(state: Of<GameState, Game>): string;
  /** The sound of each event that has one. */
  cues: Partial<Record<Game["event"]["type"], Cue>>;

  /** For a game that is solved. */
  coach?: {
    moveName(move: string): string;
    explain(reason: Game["reason"]): string;
    Strategy: ComponentType;
  };
  /** A still picture, with the best move pointed out. The review and the guide need one. */
  Picture?: ComponentType<{ scene: Of<Scene, Game>; best?: string }>;
  /** A recorded turn, shown while a first visit downloads. */
  guide?: { scenes: Of<Scene, Game>[]; sentences: PlainKey[] };
  /** What a seat's card shows besides its name and score. */
  SeatDetail?: ComponentType<{ state: Of<GameState, Game>; seat: number }>;
  /** A score sheet. Without a state it is blank. */
  Sheet?: ComponentType<{ state?: Of<GameState, Game>; players: number }>;
  /** The tips that fit now, the most pressing first. */
  tips?(state: Of<GameState, Game>): Tip[];
  /** A word to the player that is shown every time it fits. */
  nudge?(state: Of<GameState, Game>, switches: Switches): string;
  /** Whether "Roll until I have a choice" is worth offering. */
  drags?(view: Game["view"]): boolean;
  /** What a finished match is told by, where that is not the last scores. */
  matchScores?(view: Game["view"]): number[] | null;

  /** The game's own switches in Settings, by their names in the stored settings. */
  settings?: { title: PlainKey; switches: Record<string, PlainKey> };
  /** The variant that a new game starts on, if not the first. */
  preferredVariant?(switches: Switches): VariantId | undefined;
  /** Given if the table can keep the score for real dice. */
  realDiceNote?: PlainKey;
  /** Shown under the choice of a solo game's format. */
  recordNote?: PlainKey;
  credit?: PlainKey;
  /** Python that prints a game's rolls, with `SEED` in the seed's place, and how to read them. */
  rolls?: { python: string; note: PlainKey };
}
