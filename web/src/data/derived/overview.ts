// What Home shows before the engine has started: its figures, and the games to continue.

import type { Progress } from "#generated/contract";
import { constants } from "../../engine/constants";
import type { Data } from "../data";
import { isDated } from "../facts/blocks";
import { blocksIn, stampsOf } from "../facts/facts";
import { allPlaying } from "../facts/playing";
import { type Cached, cached, inTurn } from "./cache";
import { historyBlocks, historyOf, lean, summariesIn, wholeHistory, wholeStamp } from "./history";
import { known } from "./known";

export interface Unfinished extends Progress {
  id: string;
  touched: number;
}

/** The history's unfinished games, and the games under way here that another copy outranks. */
interface Waiting {
  games: Unfinished[];
  outranked: string[];
}

/** Home's medals lie within so many blocks. */
const BLOCKS_SHOWN = 2;

/** The latest first, and those without a move last. */
export async function gamesInProgress(data: Data): Promise<Unfinished[]> {
  const waiting = (await data.db.get<Cached<Waiting>>("derived", "waiting"))?.value;
  const playing = (await allPlaying(data))
    .map(({ game: { id, touched }, progress }) => ({ ...progress, id, touched }))
    .filter(({ id }) => !waiting?.outranked.includes(id));
  const others = waiting?.games.filter(({ id }) => !playing.some((own) => own.id === id)) ?? [];
  // A table of several is worth keeping before its first move: its seats and head starts were chosen.
  const begun = [...playing, ...others].filter(({ count, seats }) => count || seats.length > 1);
  return begun.sort(
    (a, b) =>
      Number(!a.count) - Number(!b.count) || b.touched - a.touched || a.id.localeCompare(b.id),
  );
}

/** It is known at once, where the overview may still have to be made. */
export const hasStoredGames = async (data: Data): Promise<boolean> =>
  blocksIn(await stampsOf(data), "games").length > 0;

/** Rebuilds both if the history has changed. A failed read leaves them as they are. */
export const refreshOverview = (data: Data): Promise<void> =>
  inTurn(data, "overview", () => refresh(data));

async function refresh(data: Data): Promise<void> {
  const { overview } = data.local;
  const now = await known(data);
  const blocks = historyBlocks(now);
  const stamp = `${constants.engine_version} ${wholeStamp(now)}`;
  await cached<Waiting>(data, "waiting", { stamp, tell: true, make: () => waitingIn(data) });
  if (stamp === overview.value.stamp) return;
  for (const block of blocks.filter(isDated).slice(0, BLOCKS_SHOWN)) {
    await historyOf(data, now, block, () => true);
  }
  const summaries = summariesIn(await wholeHistory(data)).map(lean);
  const figures = { ...(await data.engine.ask("history.overview", { summaries })), stamp };
  // Figures that count an unsaved game must not outlive this tab.
  if (data.db.unsaved.peek()) overview.setInMemory(figures);
  else overview.set(figures);
}

async function waitingIn(data: Data): Promise<Waiting> {
  const entries = await wholeHistory(data);
  const playing = new Set((await allPlaying(data)).map(({ game }) => game.id));
  return {
    games: entries.flatMap(({ id, touched, progress }) =>
      progress ? { ...progress, id, touched } : [],
    ),
    outranked: entries.flatMap(({ id }) => (playing.has(id) ? id : [])),
  };
}
