// What a table is drawn from before the engine has answered.

import type { DailyId, GameState, Preview } from "#generated/contract";
import { openings } from "#generated/openings";
import { facts, hasTable } from "../engine/facts";
import type { Data } from "./data";
import type { GameRow } from "./rows";

/** A game's row, with a preview only while the game is unfinished and has a table. */
export function rowOf({ record, ...preview }: GameState): GameRow {
  const row = { id: preview.id, record };
  const atTable = preview.to_move !== null && hasTable(preview);
  return atTable ? { ...row, cache: { version: facts.engine_version, preview } } : row;
}

export const previewIn = ({ cache }: GameRow): Preview | undefined =>
  cache?.version === facts.engine_version ? cache.preview : undefined;

/** A daily before its first move, which the engine made at build time. */
export function openingOf(daily: DailyId, today: string): Preview | undefined {
  const opening = openings[daily];
  return opening && JSON.parse(JSON.stringify(opening).replaceAll("{date}", today));
}

/** Adds a current preview to a row from an import or another release. Queries are not notified. */
export async function renewPreview({ db }: Data, state: GameState): Promise<void> {
  const { id, record, cache } = rowOf(state);
  if (!cache) return;
  await db.writeHidden(["games"], async (transaction) => {
    const row = await transaction.get("games", id);
    if (row?.record !== record) return;
    transaction.apply({ store: "games", key: id, row: { ...row, cache } });
  });
}
