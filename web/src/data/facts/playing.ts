// A game under way has a row of its own, so that a move writes little.

import type { GameFact, Progress } from "#generated/contract";
import type { Data } from "../data";
import type { PreviewCache } from "../derived/previews";

export interface Playing {
  game: GameFact;
  progress: Progress;
  cache: PreviewCache | undefined;
}

export const playingRow = ({ db }: Data, id: string) => db.get<Playing>("playing", id);

export const allPlaying = async ({ db }: Data): Promise<Playing[]> => [
  ...(await db.list<Playing>("playing")).values(),
];
