// What is stored. docs/formats.md describes it, and every later release must read it.

import type {
  GameOrDaily,
  Preview,
  Progress,
  Roster,
  SharedResult,
  Summary,
  Totals,
} from "#generated/contract";

/** A row that an import wrote is visible only while that import is listed in `Marks`. */
export interface Importable {
  imported?: string;
}

export interface GameRow extends Importable {
  id: string;
  record: string;
  /** The player's own record that gave way to a day restored from a code. */
  displaced?: string;
  /** What that version of the engine made of this record. */
  cache?: { version: string; preview: Preview };
}

/** A game that is in progress, or over but without its summary yet. */
export interface UnfinishedRow
  extends Importable,
    Pick<Progress, "mode" | "date" | "seats" | "scores"> {
  id: string;
  game: GameOrDaily;
  /** A row that the first release wrote lacks these two, until it is rebuilt. */
  variant?: Progress["variant"];
  gamesWon?: Progress["games_won"];
  realDice: boolean;
  over: boolean;
  touched: number;
}

export interface Profile {
  roster: Roster;
  /** Changes with every write, which is how a write finds out that another came first. */
  revision: string;
  /** Changes with the player's own devices. A change to a friend is undone only within one. */
  era: string;
  /** Whether friends may know the player by this id. */
  shared: boolean;
  lastBackup: number | null;
  /** The device whose nickname the player got by claiming it. */
  nicknameFrom: number | null;
  /** The first release's roster in localStorage, as it was last taken in. */
  migrated: string | null;
}

interface Marks {
  /** The imports that were completed and not undone. */
  imports: string[];
  /** Changes whenever the summaries do. */
  summaries: string;
}

/** Present while hidden rows may exist. */
interface Staging {
  /** The import whose rows must stay hidden for now, or "" if none is under way. */
  id: string;
  /** Counts its games that a move has overwritten. */
  disturbed: number;
  touched: number;
}

/** Stamps that change with a block's results or dailies, and `latest` with any of them. */
interface Touched {
  latest: string;
  blocks: Record<string, string>;
}

/** A cache: the stamps at which each block, and all of them, had no result without a grade. */
interface Graded {
  all?: string;
  blocks: Record<string, string>;
}

/** A cache of each game's totals by block. `base` names their version and who is who. */
interface TotalsCache {
  base: string;
  parts: Record<string, { stamp: string; totals: Totals[] }>;
}

export type Settings = Record<string, string | boolean>;

/** What undoing the latest import needs, besides hiding its rows. */
export interface LastImport {
  id: string;
  time: number;
  before: Pick<Profile, "roster" | "shared">;
  rosterAfter: Roster;
  settings: { before: Settings; after: Settings };
  /** The games that it replaced, each with the ids of the copies that were kept of it. */
  games: { before: GameRow; copies: string[] }[];
  /** The results whose arrival it moved earlier, or that it placed in a series. */
  results: Rows["results"][];
}

export interface Rows {
  games: GameRow;
  unfinished: UnfinishedRow;
  summaries: Summary & Importable;
  results: SharedResult & Importable;
  profile: Profile;
  marks: Marks;
  staging: Staging;
  lastImport: LastImport;
  touched: Touched;
  graded: Graded;
  totals: TotalsCache;
}

export type Store = keyof Rows;
/** Stores of many rows. Each of the others has a single row, and is called a note. */
export type List = "games" | "unfinished" | "summaries" | "results";
export type Note = Exclude<Store, List>;

/** A row to put, or without one, a key to delete. A note's key is "". */
export type Change = { [S in Store]: { store: S; key: string; row?: Rows[S] } }[Store];

/** A condition on a stored row, checked inside the transaction. */
export interface Guard {
  store: Store;
  key: string;
  holds(row: unknown): boolean;
}

/** Happens whole, or not at all. */
export interface Write {
  guards: Guard[];
  changes: Change[];
}

export const guard = <S extends Store>(
  store: S,
  key: string,
  holds: (row: Rows[S] | undefined) => boolean,
): Guard => ({ store, key, holds }) as Guard;

export const noteChange = <N extends Note>(store: N, row?: Rows[N]): Change =>
  ({ store, key: "", row }) as Change;

export const keyOf = (row: Rows[List]): string => ("code" in row ? row.code : row.id);

export const joined = (...writes: Write[]): Write => ({
  guards: writes.flatMap((write) => write.guards),
  changes: writes.flatMap((write) => write.changes),
});
