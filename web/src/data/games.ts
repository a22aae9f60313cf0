// Opening, saving and discarding one game.
//
// A save compares the whole record, since after an undo two different games can have equally many
// moves. Moving in a received game makes it, and the copies kept beside it, games played here.
// Otherwise a longer copy would outrank an undo.

import type { CountedGame, GameFact, GameState, Progress, Summary } from "#generated/contract";
import { constants } from "../engine/constants";
import { Failure } from "../engine/failure";
import type { Data } from "./data";
import { gradedEntry, ownFacts, wholeHistory } from "./derived/history";
import { known } from "./derived/known";
import { refreshOverview } from "./derived/overview";
import { cacheOf, previewIn } from "./derived/previews";
import { endingTime } from "./derived/stars";
import { blockOfGame, dateInId } from "./facts/blocks";
import { addFacts, dropFacts, HERE, stampsOf } from "./facts/facts";
import { isUnmigrated, migrated, type OldGame, oldFilter, oldRow } from "./facts/migrated";
import { allPlaying, type Playing, playingRow } from "./facts/playing";
import type { Rows, Transaction } from "./store/transaction";

const alone = (game: GameFact): CountedGame => ({ ...game, of: game.id, code: null });

/** Every stored copy of a game, the one under way first. */
async function copiesIn(rows: Rows, id: string): Promise<GameFact[]> {
  const playing = await rows.get<Playing>("playing", id);
  const lists = await rows.list<GameFact[]>("facts", `games/${blockOfGame(id)}/`);
  return [playing?.game ?? [], ...lists.values()].flat().filter((game) => game.id === id);
}

/** A game's copies, and the games that they make. The usual single copy needs no engine. */
async function settled(
  data: Data,
  id: string,
): Promise<{ copies: GameFact[]; games: CountedGame[] }> {
  const [block, date] = [blockOfGame(id), dateInId(id)];
  // A daily need not wait for the migration, since version 1 had one copy of each.
  if (date && (await isUnmigrated(data))) {
    const [old, isShown] = [await oldRow<OldGame>(data, "old-games", id), await oldFilter(data)];
    const copies = await copiesIn(data.db, id);
    const stored = old &&
      isShown(old) && { id, record: String(old.record), device: null, touched: 0 };
    const game = copies[0] ?? stored;
    if (await isUnmigrated(data)) return { copies, games: game ? [alone(game)] : [] };
  }
  await migrated(data);
  const [stamps, copies] = await Promise.all([stampsOf(data), copiesIn(data.db, id)]);
  const mayHaveCodes =
    date && stamps[`results/${block}`] && (await known(data)).ownResults[block] !== undefined;
  if (copies.length < 2 && !mayHaveCodes) return { copies, games: copies.map(alone) };
  const own = await ownFacts(data, await known(data), block);
  const results = own.results.filter((result) => result.date === date);
  if (copies.length < 2 && !results.length) return { copies, games: copies.map(alone) };
  const games = await data.engine.ask("history.count", {
    facts: { ...own, games: copies, results },
  });
  return { copies, games: games.filter(({ of }) => of === id) };
}

/** The game with this id, and all that comes from the same copies. */
async function find(data: Data, id: string) {
  let found = await settled(data, id);
  if (!found.games.length && id.startsWith(constants.copy_prefix)) {
    const of = (await wholeHistory(data)).find((entry) => entry.id === id)?.of;
    if (of) found = await settled(data, of);
  }
  return { ...found, game: found.games.find((own) => own.id === id) };
}

export const countedGame = async (data: Data, id: string): Promise<CountedGame | undefined> =>
  (await find(data, id)).game;

export const storedRecord = async (data: Data, id: string): Promise<string | null> =>
  (await countedGame(data, id))?.record ?? null;

export async function openGame(data: Data, id: string): Promise<GameState | null> {
  const record = await storedRecord(data, id);
  return record === null ? null : data.engine.ask("play.open_game", { record });
}

/** For a start-up: the record, its preview if there is one, and the engine's answer to come. */
export async function resumeGame(data: Data, id: string) {
  const [record, row] = await Promise.all([storedRecord(data, id), playingRow(data, id)]);
  if (record === null) return undefined;
  const isUnderWay = row?.game.record === record;
  const preview = isUnderWay ? previewIn(row.cache) : undefined;
  const answer = data.engine.ask("play.open_game", { record });
  // Without a true preview the next start would wait for the engine, or drop its first tap.
  const renew = async (state: GameState): Promise<void> => {
    const cache = cacheOf(state);
    if (JSON.stringify(cache) === JSON.stringify(row?.cache)) return;
    await data.db.cache(async (transaction) => {
      const now = await transaction.get<Playing>("playing", id);
      if (now?.game.record === record) transaction.put("playing", id, { ...now, cache });
    }, false);
  };
  if (isUnderWay) answer.then(renew).catch(() => {});
  return { record, preview, answer };
}

function progressOf(state: GameState): Progress {
  const { mode, date, count, setup } = state;
  const { variant, real_dice } = setup;
  const staying = <Own>(all: Own[]) => all.filter((_, seat) => !state.left.includes(seat));
  const [seats, scores] = [staying(setup.seats), staying(state.scores)];
  const games_won = state.games_won && staying(state.games_won);
  const game = state.daily ?? state.game;
  return { game, variant, mode, date, seats, scores, games_won, real_dice, count };
}

/** False if the game that counts is no longer `previous`, as when another tab has moved on. */
export async function saveMove(data: Data, state: GameState, previous: string | null, now: number) {
  const { id, record } = state;
  const over = state.to_move === null;
  const touched = over ? endingTime(data, state.setup.variant, now) : now;
  const game: GameFact = { id, record, device: null, touched };
  const row: Playing = { game, progress: progressOf(state), cache: cacheOf(state) };
  const save = async (transaction: Transaction): Promise<boolean> => {
    transaction.put("playing", id, over ? undefined : row);
    if (over) await addFacts(transaction, HERE, { games: [game] });
    return true;
  };
  const goOn = async (transaction: Transaction): Promise<boolean> =>
    (await transaction.get<Playing>("playing", id))?.game.record === previous && save(transaction);
  if (previous !== null && (await data.db.writeOrHold(goOn))) return true;
  const found = await find(data, id);
  if ((found.game?.record ?? null) !== previous) return false;
  return data.db.writeOrHold(
    async (transaction) => (await takeOut(transaction, id, found)) && save(transaction),
  );
}

/**
 * Deletes the copies that a game comes from, so that none can outrank what follows. The other games
 * that they made are stored as played here. False if the copies have changed meanwhile.
 */
async function takeOut(
  transaction: Transaction,
  id: string,
  found: Awaited<ReturnType<typeof find>>,
) {
  const of = found.game?.of ?? id;
  const texts = (copies: GameFact[]): string =>
    copies
      .map(({ record }) => record)
      .sort()
      .join();
  if (texts(await copiesIn(transaction, of)) !== texts(found.copies)) return false;
  transaction.put("playing", of, undefined);
  await dropFacts(transaction, "games", blockOfGame(of), (game) => game.id === of);
  const others = found.games.filter((game) => game.id !== id && !game.code);
  await addFacts(transaction, HERE, { games: others.map(({ of: _, code, ...game }) => game) });
  return true;
}

/** The summary of a finished game, once Home's figures count it. */
export async function finishGame(data: Data, id: string): Promise<Summary> {
  const game = await countedGame(data, id);
  const summary = game && (await gradedEntry(data, id, game.of))?.summary;
  if (!summary) throw new Failure("stale");
  data.askToPersist();
  await refreshOverview(data);
  return summary;
}

/** A daily or a challenge cannot be, or its dice could be tried again. */
export const isDiscardable = ({ mode }: Pick<Progress, "mode">): boolean =>
  mode === "free" || mode === "practice";

export async function discardGame(data: Data, id: string): Promise<void> {
  const found = await find(data, id);
  if (!found.game) return;
  const state = await data.engine.ask("play.open_game", { record: found.game.record });
  const isOpen = state.to_move !== null && isDiscardable(state);
  if (!(isOpen && (await data.db.write((transaction) => takeOut(transaction, id, found))))) {
    throw new Failure("stale");
  }
  await refreshOverview(data);
}

/** A table that is set up anew takes the place of the same people's unplayed one. */
export async function discardUnplayed(data: Data, { id, setup }: GameState): Promise<void> {
  const table = ({ variant, seats }: Pick<Progress, "variant" | "seats">): string =>
    [variant, ...seats.map(({ name, bot }) => `${name}/${bot}`).sort()].join("\n");
  for (const { game, progress } of await allPlaying(data)) {
    const unplayed = game.id !== id && !progress.count && progress.mode === "free";
    if (!unplayed || table(progress) !== table(setup)) continue;
    await data.db.writeOrHold(async (transaction) => {
      const row = await transaction.get<Playing>("playing", game.id);
      if (row?.game.record === game.record) transaction.put("playing", game.id, undefined);
      return true;
    });
  }
}
