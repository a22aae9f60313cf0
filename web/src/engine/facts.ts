// What the build took from the engine, so that the first screen needs no Python.

import type { DailyGameId, GameFacts, GameId } from "#generated/contract";
import { facts } from "#generated/facts";
import { daysBetween } from "../browser/dates";

export { facts };

/** The games, and then the puzzles. */
export const WITH_PUZZLES: GameId[] = facts.games.map((game) => game.id);
export const gameFacts = (id: GameId) => facts.games[WITH_PUZZLES.indexOf(id)] as GameFacts;
export const GAMES = WITH_PUZZLES.filter((id) => gameFacts(id).table);
export const hasDaily = (game: GameId): game is DailyGameId => gameFacts(game).daily;
export const DAILY_GAMES: DailyGameId[] = WITH_PUZZLES.filter(hasDaily);

export const dailyId = (game: GameId, date: string): string =>
  facts.daily_id.replace("{game}", game).replace("{date}", date);

/** The named game if it is among these, or else the first. */
export const gameAmong = <Game extends GameId>(games: Game[], named: string | undefined): Game =>
  games.find((game) => game === named) ?? (games[0] as Game);

/** The number that a day is posted under, or 0 for an earlier day, which goes by its date. */
export const dailyNumber = (date: string): number =>
  Math.max(0, daysBetween(facts.first_numbered_day, date) + 1);

/** A guess at a link's game, for what to teach until the engine can read it. */
export function gameOfCode(link: string): GameId {
  const { digits, header, checksum, variant_numbers } = facts.code;
  const number = (text: string, modulo: number): number =>
    [...text].reduce((sum, digit) => (sum * digits.length + digits.indexOf(digit)) % modulo, 0);
  const length = number(link.slice(header - 2, header), Number.MAX_SAFE_INTEGER);
  const variant = number(link.slice(header, length - checksum), variant_numbers);
  const game = facts.games.find(({ variants }) => variants.some((own) => own.number === variant));
  return gameAmong(GAMES, game?.id);
}
