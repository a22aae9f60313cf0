// What a game's folder gives the shared screens. A screen offers only what is there.

import type { ComponentChildren, ComponentType } from "preact";
import type {
  Format,
  GameState,
  GameTypes,
  LessonStep,
  Of,
  PartyAward,
  Race,
  Scene,
  Setup,
  Stake,
  VariantId,
} from "#generated/contract";
import type { Cue } from "../../browser/feedback";
import type { Key, PlainKey } from "../../i18n/sentences";
import type { Tumble } from "../../play/pacer";
import type { NamedAvatar } from "../../ui/Face";
import type { Controls } from "./controls";

/** Another player's game on these dice, up to the point that gives no roll away. */
export type Ghost = NamedAvatar & Omit<Race["ghosts"][number], "friend">;

export interface AtTable<Game extends GameTypes> {
  state: Of<GameState, Game>;
  controls: Controls;
  ghosts?: Ghost[];
  /** Whether the table lies flat. The stage and the gauges then share a square. */
  flat?: boolean;
}

/** The player's settings, for a game to read its own switches from. */
export type Switches = Readonly<Record<string, unknown>>;

export interface Tip {
  /** A tip is shown once, and remembered by its key. */
  key: Key;
  text: string;
  /** It explains a twist, as that fires and in a puzzle. Other tips wait for a quiet move. */
  besideEvents?: boolean;
}

export interface PictureProps<Game extends GameTypes> {
  scene: Of<Scene, Game>;
  best?: string;
  /** Of a real game, and whose move the picture is about. By default it is the mover's. */
  setup?: Setup;
  seat?: number;
}

/** What the whole table should look up for. */
export interface Announced {
  title: string;
  note: string;
  /** Whom it is about. */
  seats: number[];
  tone?: "won" | "alarm";
  /** By seat, of a match's game that has ended. */
  scores?: number[];
}

export interface AwardUi {
  // biome-ignore format: a list of pictures
  mark: "aim" | "bolt" | "fall" | "rise" | "star" | "flag" | "chain" | "bell" | "shield" | "heart" | "die";
  /** Its title if nobody did more, its title otherwise, and the fact, with ` | ` between them. */
  words: string;
}

export type Mood = "good" | "bad";

type Spoken<Game extends GameTypes, Says> = { says: Says; state: Of<GameState, Game> };

export interface LessonUi<Game extends GameTypes = GameTypes, Says extends string = string> {
  steps: LessonStep[];
  /** A headline, ` | `, and the rest. */
  words(step: Spoken<Game, Says>): string;
  /** A selector for the part of the stage that the Watchmaker points at. */
  target(step: Spoken<Game, Says>): string | undefined;
  /** The numbers that stand above his words. */
  Gauges?: ComponentType<{ state: Of<GameState, Game> }>;
}

/** For a game whose engine has `scorekeeping`. */
export interface ScorekeepingUi<Game extends GameTypes = GameTypes> {
  /** Such as "turn 3". */
  turnName(turn: { part: number; row: number }, state: Of<GameState, Game>): string;
  /** The heading over a part of the sheet, if it needs one. */
  partName(part: number, state: Of<GameState, Game>): string;
  entryName(entry: string): string;
  /** An entry as a die, or as it stands on a key. It has 36 px. */
  Entry: ComponentType<{ entry: string; onKey?: boolean }>;
}

export interface GameUi<Game extends GameTypes = GameTypes> {
  /** The three parts of the table: the dial or row, the numbers under it, and the buttons. */
  Stage: ComponentType<AtTable<Game>>;
  Gauges?: ComponentType<AtTable<Game>>;
  Moves: ComponentType<AtTable<Game>>;
  /** At a table it is told the variant in play. */
  Rules: ComponentType<{ variant?: VariantId }>;
  /** Where in the game a scene is, such as "turn 7". */
  when(scene: Of<Scene, Game>, variant?: VariantId): string;
  /** The position in a short sentence, for screen readers. */
  status(state: Of<GameState, Game>): string;
  tell(event: Game["event"], name: (seat: number) => string, variant: VariantId): string;
  /** The line under a solo result that has nobody to compare with. */
  finish(state: Of<GameState, Game>): string;
  /** The sound of each event that has one. */
  cues: Partial<Record<Game["event"]["type"], Cue>>;

  /** For a game that is solved. */
  coach?: {
    moveName(move: string): string;
    explain(reason: Game["reason"]): string;
    Strategy: ComponentType;
    /** What a choice against rivals depends on and the table does not show, such as who follows. */
    situation?(state: Of<GameState, Game>): string;
    /** Whether a game against rivals can end in a draw, which counts as half a win. */
    canDraw?(state: Of<GameState, Game>): boolean;
    /** For a game whose engine has ideas. */
    ideas?: Record<"name" | "lesson" | "habit", (name: string) => string>;
  };
  /** What the unlit buttons of a waiting seat say, at a flat table. */
  moveNames?(state: Of<GameState, Game>): string[];
  /** A small picture for the Learn tab and for invitations. */
  Emblem?: ComponentType;
  /** A still picture, with the best move pointed out. The review needs one. */
  Picture?: ComponentType<PictureProps<Game>>;
  /** For a game whose `PAGE` has a script. */
  lesson?: LessonUi<Game>;
  /** The turns so far, beside the table on a wide screen. */
  Turns?: ComponentType<{ state: Of<GameState, Game> }>;
  /** How a finished game went, under its result. */
  Recap?: ComponentType<{ state: Of<GameState, Game> }>;
  /** The frame round the winner's face at the top of the result. */
  Trophy?: ComponentType<{ variant: VariantId; children: ComponentChildren }>;
  /** One die that fills its box, for the roll-off. Without it the face is a number. */
  Die?: ComponentType<{ face: number; tumble: Tumble | null }>;
  announce?(state: Of<GameState, Game>, name: (seat: number) => string): Announced | undefined;
  /** How a game for several was won, if the winner's score does not say. */
  victory?(state: Of<GameState, Game>, name: (seat: number) => string): string;
  /** For a game whose engine has stories. */
  award?(award: PartyAward, variant: VariantId): AwardUi;
  /** The hue behind a table with one person, if not the usual one. */
  tint?(state: Of<GameState, Game>): number | undefined;
  /** The sounds of a variant that has its own. */
  cuesOn?(variant: VariantId): GameUi<Game>["cues"] | undefined;
  /** What is being played for, if the table does not show it. */
  goal?(state: Of<GameState, Game>): string;
  /** What a finish that is within reach would do, such as "A 9 finishes, and beats Ira". */
  stake?(stake: Stake, name: string): string;
  /** The aim in one sentence, for somebody who has opened a friend's link. */
  invitation?(variant: VariantId, format: Format | null): string;
  /** Whether a bot remarks on an event as good or bad. By default its sound decides. */
  mood?(event: Game["event"]): Mood | undefined;
  /** A score sheet. Without a state it is blank. */
  Sheet?: ComponentType<{ state?: Of<GameState, Game>; players: number }>;
  /** With it, the turns of a game with real dice can be corrected. */
  scorekeeping?: ScorekeepingUi<Game>;
  /** The tips that fit now, the most pressing first. */
  tips?(state: Of<GameState, Game>): Tip[];
  /** A message that, unlike a tip, is shown every time it applies. */
  nudge?(state: Of<GameState, Game>): string;
  /** The turn that has just ended, in one line. A bot plays it too quickly to read each move. */
  retell?(state: Of<GameState, Game>): string;
  /** Whether a seat can roll for the finish, now or when its turn comes. */
  nearFinish?(state: Of<GameState, Game>, seat: number): boolean;
  /** Whether the next roll can finish. Rolling for the finish slows down for it. */
  canFinish?(state: Of<GameState, Game>): boolean;
  /** Whether the last move ended one game of a match. */
  endedAGame?(state: Of<GameState, Game>): boolean;
  /** Whether the next move is a roll that needs no tap. */
  rollsByItself?(state: Of<GameState, Game>, switches: Switches): boolean;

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

/** What the result screen takes from a game, or from a daily that has no table. */
export type ResultUi<Game extends GameTypes = GameTypes> = Pick<
  GameUi<Game>,
  "finish" | "Recap" | "Trophy" | "Sheet"
> & {
  /** For a daily with no review: the Watchmaker's remark. */
  Remark?: ComponentType<{ state: Of<GameState, Game> }>;
};
