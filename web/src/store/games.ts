// Saving games and their summaries.

import { randomHex } from "../browser/entropy";
import { ownName } from "../browser/scope";
import { readClock } from "../browser/today";
import { ask } from "../engine/client";
import type { Summary, Table } from "../engine/types";
import { type Change, read, readAll, write } from "./database";
import { digest, roster } from "./profile";

/** Tells other tabs the id of each game that this one saves. */
export const otherTabs = new BroadcastChannel(ownName("games"));

export const dailyId = (game: string, date: string): string => `daily-${game}-${date}`;

/** What the engine cannot know for a new game. */
export const freshGame = () => ({ id: randomHex(12), ...readClock() });

export async function storedRecord(id: string): Promise<string | null> {
  const row = await read("games", id);
  return row ? String(row.record) : null;
}

export function changesFor(table: Table): Change[] {
  const { id, record, game, mode, date, scores, setup } = table;
  const unfinished = {
    ...{ id, game, mode, date, scores, seats: setup.seats, realDice: setup.real_dice },
    over: table.to_move === null,
    touched: Date.now(),
  };
  return [
    { store: "games", key: id, row: { id, record } },
    { store: "unfinished", key: id, row: table.count ? unfinished : undefined },
    // An undo can reopen a finished game.
    { store: "summaries", key: id },
  ];
}

/** False if the stored game is no longer `previous`, because another tab has moved on. */
export async function saveGame(table: Table, previous: string | null): Promise<boolean> {
  const saved = await write(changesFor(table), { [table.id]: previous });
  if (saved) otherTabs.postMessage(table.id);
  return saved;
}

export async function discardGame(id: string): Promise<void> {
  await write([
    { store: "games", key: id },
    { store: "unfinished", key: id },
  ]);
}

/** A finished game's summary, made and stored if there is none yet. */
export async function summaryOf(id: string, record: string): Promise<Summary> {
  const stored = await read("summaries", id);
  if (stored && !(await read("unfinished", id))) return stored;
  const { summary, result } = await ask("wrap_up", { record, player: roster().me });
  const changes: Change[] = [{ store: "summaries", key: id, row: summary }];
  if (result) changes.push({ store: "results", key: result.code, row: result });
  if (await write(changes, { [id]: record })) {
    await refreshDigest();
    // Removed last, so that a tab killed on the way leaves the work to be done again.
    await write([{ store: "unfinished", key: id }], { [id]: record });
  }
  void navigator.storage?.persist?.().catch(() => undefined);
  return summary;
}

export async function refreshDigest(): Promise<void> {
  const summaries = await readAll("summaries");
  digest.set(await ask("digest", { summaries, today: readClock().today }));
}

/** Sums up games whose tab was closed between the last move and the summary. */
export async function finishLeftovers(): Promise<void> {
  for (const { id, over } of await readAll("unfinished")) {
    const record = over && (await storedRecord(id));
    if (record) await summaryOf(id, record).catch(() => undefined);
  }
}
