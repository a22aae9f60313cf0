// What the build took from the engine, so that the first screen needs no Python.

import { constants } from "#generated/constants";
import type {
  DailyId,
  DailyInfo,
  GameId,
  GameInfo,
  GameOrDaily,
  Preview,
  VariantId,
} from "#generated/contract";
import type { WatchId } from "#generated/watches";
import { daysBetween } from "../browser/dates";

export { constants };

export const GAMES: GameId[] = constants.games.map(({ id }) => id);
export const DAILIES: DailyId[] = constants.dailies.map(({ id }) => id);
/** The tabs of the archive and the statistics. A daily with a game's name shares its tab. */
export const GAMES_AND_DAILIES: GameOrDaily[] = [...new Set([...GAMES, ...DAILIES])];

export const isGame = (id: string): id is GameId => GAMES.some((own) => own === id);
export const isDaily = (id: string): id is DailyId => DAILIES.some((own) => own === id);
export const gameInfo = (id: GameId) => constants.games[GAMES.indexOf(id)] as GameInfo;
const dailyInfo = (id: DailyId) => constants.dailies[DAILIES.indexOf(id)] as DailyInfo;

/** The game at whose table a daily is played, or null if it has a screen of its own. */
export const tableOf = (daily: DailyId): GameId | null => dailyInfo(daily).game;
export const hasTable = ({ daily }: Preview): boolean => !daily || tableOf(daily) !== null;

/** Undefined for a variant that belongs to a daily and to no game. */
export const gameOfVariant = (name: string): GameId | undefined =>
  constants.games.find(({ variants }) => variants.some((own) => own.name === name))?.id;

export const isWatch = (name: string): name is WatchId =>
  constants.games.some(({ variants }) =>
    variants.some((own) => own.name === name && own.collection === "watch"),
  );

export const dailyId = (daily: DailyId, date: string): string =>
  dailyInfo(daily).record_id.replace("{date}", date);

/** A date's variant, in a daily that has a rota. Undefined for any other daily or game. */
export function variantOn(game: GameOrDaily, date: string): VariantId | undefined {
  const rotas = isDaily(game) ? dailyInfo(game).rotas : [];
  const rota = rotas.filter(({ since }) => since <= date).at(-1) ?? rotas[0];
  return rota?.variants.at(daysBetween(rota.since, date) % rota.variants.length);
}

/** The named one if it is among these, or else the first. */
export const gameAmong = <Id extends GameOrDaily>(ids: Id[], named: string | undefined): Id =>
  ids.find((id) => id === named) ?? (ids[0] as Id);

/** The animal of a player who has chosen none. */
export const animalOfId = (id: number): string =>
  constants.animals[id % constants.animals.length] as string;

/** The number that a day is posted under, or 0 for a day before No. 1. */
export const dailyNumber = (date: string): number =>
  Math.max(0, daysBetween(constants.first_numbered_day, date) + 1);

/** Guesses a link's variant, so that its lesson can be offered while the engine downloads. */
export function variantOfCode(link: string): VariantId | undefined {
  const { digits, header, checksum, variant_numbers, kinds, places } = constants.code;
  const number = (text: string, modulo = Number.MAX_SAFE_INTEGER): number =>
    [...text].reduce((sum, digit) => (sum * digits.length + digits.indexOf(digit)) % modulo, 0);
  const payload = link.slice(header, number(link.slice(header - 2, header)) - checksum);
  const byPlace = link[header - 3] === "2";
  return constants.games
    .flatMap(({ variants }) => variants)
    .find((own) =>
      byPlace
        ? own.place === number(payload, kinds * places) / kinds
        : own.number === number(payload, variant_numbers),
    )?.name;
}

export const gameOfCode = (link: string): GameId =>
  gameAmong(GAMES, gameOfVariant(variantOfCode(link) ?? ""));
