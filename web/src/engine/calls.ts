// Every call of the engine's api package: its arguments, then its answer.

import type * as T from "./types";

interface When {
  now: number;
  today: string;
}
type Fresh = When & { id: string };
type Saved = { record: string };
type League = { results: T.Filed[]; roster: T.Roster };
type History = { summaries: T.Summary[] };
type Stored = { records: Record<string, string> };
type Signed = { lines: string[]; player: number; nickname: string; site: string };

export interface Calls {
  ping: [object, boolean];
  new_game: [Fresh & { setup: T.Setup; with_roll_off: boolean }, T.Table];
  new_daily: [When & { game: string; date: string }, T.Table];
  new_practice: [Fresh & { game: string; date: string }, T.Table];
  new_challenge: [Fresh & { code: string }, T.Table];
  rematch: [Fresh & Saved & { seed: string }, T.Table];
  open_game: [Saved, T.Table];
  move: [Saved & { move: string | null }, T.Table];
  undo: [Saved, T.Table];

  hint: [Saved, { advice: T.Advice; table: T.Table }];
  review: [{ source: T.ReviewSource }, T.Review];
  review_step: [{ source: T.ReviewSource; number: number }, T.ReviewStep];
  luck_and_cost: [{ code: string }, { luck: number; cost: number }];

  share: [Saved & Signed, { text: string; code: string | null }];
  share_table: [Signed & { codes: string[] }, string];
  scan: [{ text: string; roster: T.Roster; now: number }, T.Scan];
  standings: [League, T.Standing[]];
  week_table: [League & { game: string; date: string }, T.Week];
  own_devices: [{ roster: T.Roster }, number[]];
  head_to_head: [
    { friend: number; results: Partial<T.Filed>[]; roster: T.Roster },
    Record<string, T.Tally>,
  ];
  friends: [{ roster: T.Roster }, T.Friend[]];
  edit_roster: [{ roster: T.Roster; player: number; change: T.RosterChange }, T.Roster];

  wrap_up: [Saved & { player: number }, { summary: T.Summary; result: T.Filed | null }];
  digest: [History & { today: string }, T.Digest];
  statistics: [History & { game: string; today: string }, T.Statistics];
  fairness: [History & { game: string }, T.Fairness];
  export_backup: [
    Stored & { roster: T.Roster; settings: object; results: Pick<T.Filed, "code" | "received">[] },
    string,
  ];
  plan_import: [Stored & { text: string; roster: T.Roster; codes: string[] }, T.ImportPlan];
  restore_days: [Stored & { codes: string[] }, T.Merge];
  history_csv: [{ records: string[] }, string];
}
