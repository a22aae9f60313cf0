// Takes back the latest import. What has been played or received since stays.

import { Failure } from "../engine/failure";
import { mapInSlices } from "../engine/slices";
import type { Data } from "./data";
import { meet, ownDevices, resultsOf } from "./friends";
import { gameChanges, recordIs } from "./games";
import { refreshOverview } from "./overview";
import { signingAgain } from "./own-devices";
import { changeProfile, freshEra, playedHere } from "./profile";
import {
  type Change,
  type GameRow,
  guard,
  joined,
  type LastImport,
  noteChange,
  type Write,
} from "./rows";
import { sweep } from "./staging";

/** When the import that can be undone was made. */
export const lastImport = async (data: Data): Promise<{ id: string; time: number } | null> =>
  (await data.db.get("lastImport")) ?? null;

export async function undoImport(data: Data, id: string): Promise<void> {
  const { db, engine } = data;
  const { last } = await changeProfile(data, async (before) => {
    const [last, marks, staging] = await Promise.all([
      db.get("lastImport"),
      db.get("marks"),
      db.get("staging"),
    ]);
    if (last?.id !== id || !marks) throw new Failure("stale");
    const undone = await engine.ask("identity.undo", {
      roster: before.roster,
      before: last.before.roster,
      after: last.rosterAfter,
    });
    // Devices that the import brought may have sent results since, or signed games played here.
    const staying = new Set([undone.me, ...undone.friends.map(({ player }) => player)]);
    const ids = [before.roster.me, ...before.roster.friends.map(({ player }) => player)];
    const leaving = [
      ...new Set([before.roster.me, ...ids.filter((player) => !staying.has(player))]),
    ];
    const since = (await resultsOf(data, leaving)).filter(({ imported }) => imported !== id);
    const own = await ownDevices(data, undone);
    const mine = new Set(
      await playedHere(
        data,
        since.filter(({ player }) => !own.includes(player)),
      ),
    );
    const roster = await meet(
      data,
      undone,
      since.filter((result) => !mine.has(result)),
    );
    const hiding: Write = {
      guards: [guard("lastImport", "", (now) => now?.id === id)],
      changes: [
        ...last.results.map((row): Change => ({ store: "results", key: row.code, row })),
        noteChange("marks", { ...marks, imports: marks.imports.filter((other) => other !== id) }),
        noteChange("lastImport"),
        // Tells `sweep` that there are hidden rows, and ends any import that is being planned.
        noteChange("staging", { id: "", disturbed: staging?.disturbed ?? 0, touched: 0 }),
      ],
    };
    const shared =
      last.before.shared || mine.size > 0 || (before.shared && roster.me === before.roster.me);
    return {
      profile: { ...before, roster, shared, era: freshEra() },
      also: joined(
        hiding,
        await replacedGames(data, last),
        await signingAgain(data, [...mine], roster.me),
      ),
      last,
    };
  });
  restoreSettings(data, last);
  await refreshOverview(data).catch(() => {});
  sweep(data).catch(() => {});
}

/** Brings back each game that the import replaced, unless the player has gone on from there. */
async function replacedGames(data: Data, { id, games }: LastImport): Promise<Write> {
  const ids = games.flatMap(({ before, copies }) => [before.id, ...copies]);
  const stored = await data.db.getMany("games", ids);
  const rows = games.flatMap(({ before, copies }): GameRow[] => {
    if (stored.get(before.id)?.imported === id) return [before];
    // The replaced game then lives on in its copy, which must not be hidden with the import.
    const kept = copies.flatMap((copy) => stored.get(copy) ?? []);
    return kept.flatMap(({ imported, ...row }) => (imported === id ? [row] : []));
  });
  const derived = await mapInSlices(rows, {}, (slice) =>
    data.engine.ask("backups.derive", { records: slice.map(({ record }) => String(record)) }),
  );
  const byId = new Map(derived.map((game) => [game.id, game]));
  return {
    guards: games.map(({ before }) => recordIs(before.id, stored.get(before.id)?.record ?? null)),
    changes: rows.flatMap((row) => {
      const game = byId.get(row.id) ?? { ...row, summary: null, progress: null };
      return gameChanges(game, data.clock().now, row);
    }),
  };
}

/** A setting that the player has changed since the import stays. */
function restoreSettings({ local }: Data, { settings: { before, after } }: LastImport): void {
  const unchanged = Object.keys(after).filter((name) => local.settings.value[name] === after[name]);
  local.settings.set(Object.fromEntries(unchanged.map((name) => [name, before[name] ?? false])));
}
