import type { Format, GameEvent, Moment } from "../../engine/types";

export interface Row {
  kept: number[];
  joker_at: number | null;
  scoring: number[];
  cost: number;
  points: number;
  rolled: { face: number; refusal: string | null }[];
}

export interface Page {
  points: number[][];
  totals: number[];
}

export interface Top3View extends Row {
  steps: { worth: string; points?: number }[];
  dice_left: number;
  joker: { face: number | null; cost: number; refusal: string | null } | null;
  format: Format;
  score: number;
  attempt: number;
  attempts_each: number | null;
  games_won: number[] | null;
  sheet: Page[];
}

export interface Scored extends GameEvent, Row {
  why: string;
}

/** The attempt that the last move ended. It stays on the table until the next roll. */
export const endedRow = ({ events }: Moment<Top3View>): Scored | undefined =>
  events.find((event): event is Scored => event.type === "scored");

export function sumText({ scoring, cost, points }: Row): string {
  const sum = scoring.join(" + ") + (cost ? ` − ${cost}` : "");
  return scoring.length > 1 || cost ? `${sum} = ${points}` : sum;
}
