// Saving, finishing and finding games.

import type { GameState, Progress, StoredGame, Summary } from "#generated/contract";
import { facts } from "../engine/facts";
import { Failure } from "../engine/failure";
import type { Data } from "./data";
import { refreshOverview } from "./overview";
import { previewIn, renewPreview, rowOf } from "./previews";
import { profileOf, untilWritten } from "./profile";
import { type Change, type GameRow, type Guard, guard, type UnfinishedRow } from "./rows";

export const recordIs = (id: string, record: string | null): Guard =>
  guard("games", id, (row) => (row ? String(row.record) : null) === record);

export async function storedRecord(data: Data, id: string): Promise<string | null> {
  const row = await data.db.get("games", id);
  return row ? String(row.record) : null;
}

export async function openGame(data: Data, id: string): Promise<GameState | null> {
  const row = await data.db.get("games", id);
  return row ? openRow(data, row) : null;
}

export async function openRow(data: Data, row: GameRow): Promise<GameState> {
  const state = await data.engine.ask("play.open_game", { record: String(row.record) });
  // Without it the next start only waits for the engine.
  if (!previewIn(row)) void renewPreview(data, state).catch(() => {});
  return state;
}

/** The latest first. */
export async function gamesInProgress(data: Data): Promise<UnfinishedRow[]> {
  const rows = await data.db.all("unfinished");
  return rows.filter((row) => !row.over).sort((a, b) => b.touched - a.touched);
}

function unfinishedRow(id: string, progress: Progress, over: boolean, touched: number) {
  const { game, mode, date, seats, scores, real_dice: realDice, count } = progress;
  const row = { id, game, mode, date, seats, scores, realDice, over, touched };
  return count ? { ...row, variant: progress.variant, gamesWon: progress.games_won } : undefined;
}

/** All three rows of a game, so that none of an earlier state is left. */
export function gameChanges(game: StoredGame, now: number, extra: Partial<GameRow> = {}): Change[] {
  const { id, record, summary, progress } = game;
  // The preview may be of another record.
  const { cache: _, ...kept } = extra;
  const tag = extra.imported ? { imported: extra.imported } : {};
  const unfinished = progress && unfinishedRow(id, progress, false, now);
  return [
    { store: "games", key: id, row: { ...kept, id, record } },
    { store: "unfinished", key: id, row: unfinished ? { ...unfinished, ...tag } : undefined },
    { store: "summaries", key: id, row: summary ? { ...summary, ...tag } : undefined },
  ];
}

export const deletionOf = (id: string): Change[] =>
  (["games", "unfinished", "summaries"] as const).map((store) => ({ store, key: id }));

/** False if the stored game is no longer `previous`, as when another tab has moved on. */
export function saveMove(data: Data, state: GameState, previous: string | null, now: number) {
  const { id, setup } = state;
  const progress = {
    ...state,
    game: state.daily ?? state.game,
    seats: setup.seats,
    variant: setup.variant,
    real_dice: setup.real_dice,
  };
  return data.db.writeOrHold({
    guards: [recordIs(id, previous)],
    changes: [
      { store: "games", key: id, row: rowOf(state) },
      {
        store: "unfinished",
        key: id,
        row: unfinishedRow(id, progress, state.to_move === null, now),
      },
      // An undo can reopen a finished game.
      { store: "summaries", key: id },
    ],
  });
}

/** Stores a finished game's summary and its result, unless that has been done. */
export async function finishGame(data: Data, id: string, record: string): Promise<Summary> {
  const { db } = data;
  const summary = await untilWritten(async () => {
    if ((await storedRecord(data, id)) !== record) throw new Failure("stale");
    const stored = await db.get("summaries", id);
    if (stored && !(await db.get("unfinished", id))) {
      if (stored.version >= facts.summary_version) return stored;
      // The background has yet to rebuild it.
      const [derived] = await data.engine.ask("backups.derive", { records: [record] });
      return derived?.summary ?? stored;
    }
    const { roster } = await profileOf(data);
    const made = await data.engine.ask("history.finish_game", { record, player: roster.me });
    const changes: Change[] = [
      { store: "summaries", key: id, row: made.summary },
      { store: "unfinished", key: id },
    ];
    if (made.result) changes.push({ store: "results", key: made.result.code, row: made.result });
    const sameId = guard("profile", "", (now) => now?.roster.me === roster.me);
    if (!(await db.writeOrHold({ guards: [recordIs(id, record), sameId], changes }))) return;
    data.askToPersist();
    return made.summary;
  });
  await refreshOverview(data);
  return summary;
}

/** A daily or a challenge cannot be, or its dice could be tried again. */
export const isDiscardable = ({ mode }: Pick<UnfinishedRow, "mode">): boolean =>
  mode === "free" || mode === "practice";

export async function discardGame(data: Data, id: string): Promise<void> {
  const stillUnfinished = guard(
    "unfinished",
    id,
    (row) => !row || (!row.over && isDiscardable(row)),
  );
  const notFinished = guard("summaries", id, (row) => !row);
  const write = { guards: [stillUnfinished, notFinished], changes: deletionOf(id) };
  if (!(await data.db.write(write))) throw new Failure("stale");
}
