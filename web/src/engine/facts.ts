// Numbers and limits that the build took from the engine.

import generated from "../../generated/facts.json";

export interface GameFacts {
  measure: "turns" | "points";
  lowerIsBetter: boolean;
  sides: number;
  variants: Record<string, { headStart: number }>;
  formats: Record<string, { default: number; limit: number }>;
  tableFormat: string | null;
}

export const facts = generated;
export const GAMES = Object.keys(generated.games);

export function gameFacts(game: string): GameFacts {
  return generated.games[game as keyof typeof generated.games] as GameFacts;
}
