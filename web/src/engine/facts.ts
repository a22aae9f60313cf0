// What the build took from the engine, so that the first screen needs no Python.

import type { DailyGameId, GameFacts, GameId } from "#generated/contract";
import { facts } from "#generated/facts";

export { facts };

export const GAMES: GameId[] = facts.games.map((game) => game.id);
export const gameFacts = (id: GameId): GameFacts => facts.games[GAMES.indexOf(id)] as GameFacts;
export const hasDaily = (game: GameId): game is DailyGameId => gameFacts(game).daily;
export const DAILY_GAMES: DailyGameId[] = GAMES.filter(hasDaily);

export const dailyId = (game: GameId, date: string): string =>
  facts.daily_id.replace("{game}", game).replace("{date}", date);

/** The named game if it is among these, or else the first. */
export const gameAmong = <Game extends GameId>(games: Game[], named: string | undefined): Game =>
  games.find((game) => game === named) ?? (games[0] as Game);
