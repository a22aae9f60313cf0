// The JSON that the engine speaks. Field names are the engine's.

export type Result = Record<string, number>;

export interface Seat {
  name: string;
  bot: string | null;
  head_start: number;
}

export interface Format {
  kind: string;
  length: number;
}

export interface Setup {
  variant: string;
  format: Format | null;
  seats: Seat[];
  seed: string | null;
  real_dice: boolean;
}

export interface GameEvent {
  type: string;
  seat: number;
  faces?: number[];
}

/** A position, with what the last move did. */
export interface Moment<View = unknown> {
  to_move: number | null;
  winner: number | null;
  scores: number[];
  legal: string[];
  events: GameEvent[];
  view: View;
}

export type Mode = "free" | "daily" | "practice" | "challenge";

/** A game being played: its moment, and the record to save. */
export interface Table<View = unknown> extends Moment<View> {
  id: string;
  record: string;
  count: number;
  game: string;
  setup: Setup;
  mode: Mode;
  date: string | null;
  late: boolean;
  hinted: boolean;
  results: Result[];
  coached: boolean;
  reviewable: boolean;
  roll_off?: Record<string, number[]>[];
}

export type Unit = "turns" | "points" | "chance";

export interface Advice {
  best: string;
  values: Record<string, number>;
  margin: number;
  unit: Unit;
  exact: boolean;
  reason: { type: string } | null;
}

export interface Summary {
  id: string;
  game: string;
  variant: string;
  mode: Mode;
  date: string | null;
  late: boolean;
  started: number;
  hinted: boolean;
  result: Result | null;
  outcome?: Outcome;
  luck?: number;
  cost?: number;
  watchmaker?: Result;
}

export type ReviewSource = { record: string } | { code: string };

export interface ReviewStep {
  number: number;
  move: string;
  before: Moment;
  after: Moment;
  advice: Advice | null;
  cost: number;
}

export interface Account {
  start: number;
  result: number;
  luck: number;
  cost: number;
  gifts: number;
  decisions: number;
  best_decisions: number;
  accuracy: number | null;
  verdict: string;
  mistakes: number[];
  costliest: ReviewStep[];
}

export interface Review {
  game: string;
  setup: Setup;
  date: string | null;
  unit: Unit;
  exact: boolean;
  results: Result[];
  accounts: Account[];
  steps: { worth: number[]; luck: number[] }[];
  par: Result | null;
  watchmaker: Result | null;
}

/** A shared result, as the league files it. */
export interface Filed {
  code: string;
  player: number;
  nickname: string;
  game: string;
  variant: string;
  date: string | null;
  seed: string;
  result: Result;
  hinted: boolean;
  late: boolean;
  practice: boolean;
  received: number;
}

export interface Roster {
  me: number;
  friends: { player: number }[];
}

export type RosterChange =
  { name: string } | { removed: boolean } | { same_as: number } | { is_me: true; adopt: boolean };

export interface Person {
  player: number;
  name: string;
  me: boolean;
}

export interface Friend extends Person {
  removed: boolean;
  devices: number[];
}

export interface Standing extends Filed, Person {
  place: number | null;
  unranked: "hinted" | "second" | "practice" | null;
}

export interface Week {
  dates: string[];
  rows: (Person & {
    place: number;
    points: number;
    days: ({ place: number; points: number; counted: boolean } | null)[];
  })[];
}

export interface Scan {
  results: Filed[];
  problems: { line: number; cause: string; message: string }[];
  problem_count: number;
  roster: Roster;
  senders: Person[];
}

export type Outcome = "won" | "drawn" | "lost";
export type Tally = Record<Outcome, number>;
export type Records = Record<string, { id: string; result: Result }>;

export interface Streak {
  current: number;
  until: string | null;
  best: number;
}

export interface Digest {
  games: Record<string, { streak: Streak; days: Record<string, Result> }>;
  records: Records;
  finished: number;
}

export interface Statistics {
  played: number;
  dailies: number;
  mean: number | null;
  streak: Streak;
  histogram: { from: number; to: number; count: number; today: boolean }[];
  records: Records;
  rivals: Record<string, Tally>;
  trend: { started: number; games: number; accuracy: number; luck: number }[];
}

export interface Fairness {
  counts: number[];
  total: number;
  expected: number;
  low: number;
  high: number;
  verdict: "few" | "usual" | "unusual";
}

/** Games from outside, each with the stored record that it would replace. */
export interface Merge {
  games: {
    id: string;
    record: string;
    replaces: string | null;
    summary: Summary | null;
    table: Table | null;
  }[];
  counts: Partial<Record<"add" | "advance" | "same" | "keep", number>>;
}

export interface ImportPlan extends Merge {
  results: Filed[];
  unread: Record<string, string>;
  roster: Roster;
  new_friends: number;
  settings: Record<string, unknown>;
}
