// A row of the store `receipts`.

export type Settings = Record<string, string | boolean>;

export interface Receipt {
  id: string;
  source: "link" | "chat" | "backup";
  /** What the clock said, and a time that is later than that of all earlier facts. */
  time: number;
  at: number;
  /** Its rows of facts. */
  keys: string[];
  games: number;
  results: number;
  /** Those that sent its results, or else its link. */
  devices: number[];
  /** The times of other receipts' `listed` statements that it said again. */
  repeats?: number[];
  /** The settings that a backup or a claim changed. */
  settings?: { before: Settings; after: Settings };
}
