// The player's history: the games that count, and what the screens need of each.

import type {
  CountedGame,
  DailyId,
  GameFact,
  GameOrDaily,
  HistoryEntry,
  OwnFacts,
  Summary,
} from "#generated/contract";
import { startOf } from "../../browser/dates";
import { constants, DAILIES, dailyId } from "../../engine/constants";
import { type Job, mapInSlices } from "../../engine/slices";
import type { Data } from "../data";
import { type Block, blockOf, blockOfGame, checksum } from "../facts/blocks";
import { blocksIn, factsIn } from "../facts/facts";
import { allPlaying } from "../facts/playing";
import { type Cached, cached } from "./cache";
import { type Known, known, ownDevices, resultFacts } from "./known";

export interface Entry extends HistoryEntry, Pick<CountedGame, "id" | "of" | "touched"> {
  /** The device that played it, unless that is this one. */
  device?: number | null;
  /** Of all that it was made from. */
  checksum: number;
}

/** Chooses the games that need their skill, which takes the solver. */
type Grading = (id: string) => boolean;
const NONE: Grading = () => false;

export async function gameFactsIn(data: Data, block: Block): Promise<GameFact[]> {
  const playing = (await allPlaying(data)).map(({ game }) => game);
  const stored = await factsIn(data, "games", block);
  return [...playing.filter(({ id }) => blockOfGame(id) === block), ...stored];
}

export async function ownFacts(data: Data, now: Known, block: Block): Promise<OwnFacts> {
  const own = ownDevices(now.roster);
  const results = now.ownResults[block] === undefined ? [] : await resultFacts(data, now, block);
  return {
    games: await gameFactsIn(data, block),
    results: results.filter(({ device }) => own.includes(device)),
    roster: now.roster,
  };
}

export const historyBlocks = ({ stamps, ownResults }: Known): Block[] =>
  blocksIn(stamps, "games", "results").filter(
    (block) => stamps[`games/${block}`] || ownResults[block] !== undefined,
  );

export const historyStamp = ({ stamps, roster, ownResults }: Known, block: Block): string =>
  [constants.summary_version, roster.me, stamps[`games/${block}`], ownResults[block]].join();

/** Changes with any game of the history. */
export const wholeStamp = (now: Known): string =>
  String(
    checksum(
      historyBlocks(now)
        .map((block) => historyStamp(now, block))
        .join(),
    ),
  );

const lacksGrade = (entry: Entry, graded: Grading): boolean =>
  entry.summary?.version === 0 && graded(entry.id);

/** A game under way is left out, unless another copy of it counts. */
export async function historyOf(
  data: Data,
  now: Known,
  block: Block,
  graded = NONE,
  job: Job = {},
) {
  if (!now.stamps[`games/${block}`] && now.ownResults[block] === undefined) return [];
  const { me } = now.roster;
  return cached<Entry[]>(data, `history/${block}`, {
    stamp: historyStamp(now, block),
    suffices: (entries) => !entries.some((entry) => lacksGrade(entry, graded)),
    tell: graded !== NONE,
    async make(earlier = []) {
      const underWay = new Set((await allPlaying(data)).map(({ game }) => game.record));
      const all = await data.engine.ask("history.count", {
        facts: await ownFacts(data, now, block),
      });
      const sumOf = ({ id, device, code, record }: CountedGame): number =>
        checksum([constants.summary_version, id, device ?? me, code, record].join());
      const games = all.filter(({ record }) => !underWay.has(record));
      const good = earlier.filter((entry) => !lacksGrade(entry, graded));
      const made = new Map<number, HistoryEntry>(good.map((entry) => [entry.checksum, entry]));
      const variants = new Map(earlier.map(({ id, summary }) => [id, summary?.variant]));
      const variantOf = ({ id }: CountedGame): string => variants.get(id) ?? "";
      for (const withGrades of [false, true]) {
        // One variant after another, since the solver holds only a few.
        const due = games
          .filter((own) => !made.has(sumOf(own)) && graded(own.id) === withGrades)
          .sort((a, b) => variantOf(a).localeCompare(variantOf(b)));
        const entries = await mapInSlices(due, job, (slice) =>
          data.engine.ask("history.entries", { games: slice, me, graded: withGrades }),
        );
        for (const [place, game] of due.entries())
          made.set(sumOf(game), entries[place] as HistoryEntry);
      }
      return games.map((game) => {
        const { id, of, touched, device } = game;
        const entry = made.get(sumOf(game)) as HistoryEntry;
        return { ...entry, id, of, touched, device, checksum: sumOf(game) };
      });
    },
  });
}

/** `of` is the id of the facts that the game comes from. */
export async function gradedEntry(data: Data, id: string, of = id): Promise<Entry | undefined> {
  const entries = await historyOf(data, await known(data), blockOfGame(of), (own) => own === id);
  return entries.find((entry) => entry.id === id);
}

/** Of all blocks, or of those that `wanted` chooses. */
export async function wholeHistory(data: Data, wanted = (_: Block) => true): Promise<Entry[]> {
  const now = await known(data);
  const blocks = historyBlocks(now).filter(wanted);
  const rows = await Promise.all(
    blocks.map((block) => data.db.get<Cached<Entry[]>>("derived", `history/${block}`)),
  );
  const entries = new Map<string, Entry>();
  for (const [place, block] of blocks.entries()) {
    const row = rows[place];
    const own = row?.stamp === historyStamp(now, block) ? row.value : historyOf(data, now, block);
    // A second copy may be both derived from its game and stored under its own id.
    for (const entry of await own) {
      if (entry.of === entry.id || !entries.has(entry.id)) entries.set(entry.id, entry);
    }
  }
  return [...entries.values()];
}

export const summariesIn = (entries: Entry[]): Summary[] =>
  entries.flatMap(({ summary }) => summary ?? []);

/** Years of mistakes and faces would take longer to send to the engine than the rest to count. */
export const lean = ({ ideas, ...rest }: Summary): Summary => ({ ...rest, faces: [] });

/** The earliest first. */
export async function summariesOf(data: Data, game: GameOrDaily): Promise<Summary[]> {
  const summaries = summariesIn(await wholeHistory(data)).filter((own) => own.game === game);
  return summaries.sort((a, b) => a.started - b.started);
}

/** The finished dailies of a date, in the games' order. */
export async function dailiesOn(data: Data, date: string, graded = false): Promise<Summary[]> {
  const ids = DAILIES.map((game) => dailyId(game, date));
  const grading = graded ? (id: string) => ids.includes(id) : NONE;
  const summaries = summariesIn(await historyOf(data, await known(data), blockOf(date), grading));
  return ids.flatMap((id) => summaries.filter((summary) => summary.id === id));
}

export const hasFinished = async (data: Data, game: DailyId, date: string): Promise<boolean> =>
  (await dailiesOn(data, date)).some((summary) => summary.game === game);

/** The dailies of these dates, and the other games that were begun on them. */
export async function finishedBetween(data: Data, game: GameOrDaily, from: string, to: string) {
  const summaries = await summariesOf(data, game);
  const [first, last] = [startOf(from), startOf(to)];
  return {
    dailies: summaries.filter(
      ({ mode, date }) => mode === "daily" && date && from <= date && date <= to,
    ),
    others: summaries.filter(
      (own) => own.mode !== "daily" && first <= own.started && own.started < last,
    ),
  };
}
