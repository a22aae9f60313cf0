// Takes back the latest import. What has been played or received since stays.

import type { Roster, SharedResult } from "#generated/contract";
import { Failure } from "../engine/failure";
import { mapInSlices } from "../engine/slices";
import type { Data } from "./data";
import { meet, ownDevices, resultsOf } from "./friends";
import { gameChanges, recordIs } from "./games";
import { refreshOverview } from "./overview";
import { signingAgain } from "./own-devices";
import { changeProfile, freshEra, playedHere } from "./profile";
import { givingBack, restoreOwnDays } from "./restored-days";
import {
  type Change,
  type GameRow,
  guard,
  type Importable,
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
    const { roster, write } = await withoutItsDevices(data, id, before.roster, undone);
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
    return {
      profile: {
        ...before,
        roster,
        shared: last.before.shared || (before.shared && roster.me === before.roster.me),
        era: freshEra(),
      },
      also: joined(hiding, await replacedGames(data, last), write),
      last,
    };
  });
  restoreSettings(data, last);
  // A day that another of the player's devices has shared since may have lost to the backup's.
  await restoreOwnDays(data).catch(() => {});
  await refreshOverview(data).catch(() => {});
  sweep(data).catch(() => {});
}

/** The devices that go with an import may have sent results since, or signed games played here. */
async function withoutItsDevices(data: Data, id: string, now: Roster, undone: Roster) {
  const idsOf = ({ me, friends }: Roster): number[] => [me, ...friends.map(({ player }) => player)];
  const [ownNow, own] = [await ownDevices(data, now), await ownDevices(data, undone)];
  const disowned = await resultsOf(
    data,
    ownNow.filter((device) => !own.includes(device)),
  );
  const forgotten = await resultsOf(
    data,
    idsOf(now).filter((device) => !idsOf(undone).includes(device)),
  );
  const mine = await playedHere(data, disowned);
  const ownCodes = new Set(mine.map(({ code }) => code));
  const isTheirs = ({ code }: SharedResult): boolean => !ownCodes.has(code);
  const stays = ({ imported }: Importable): boolean => imported !== id;
  const days = await givingBack(data, {
    theirs: disowned.filter(isTheirs),
    remaining: [],
    undone: id,
  });
  return {
    roster: await meet(data, undone, forgotten.filter(isTheirs).filter(stays)),
    write: joined(days.write, await signingAgain(data, mine.filter(stays), undone.me)),
  };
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
      const game = byId.get(row.id) ?? { ...row, summary: null, progress: null, copy_id: null };
      return gameChanges(game, data.clock().now, row);
    }),
  };
}

/** A setting that the player has changed since the import stays. */
function restoreSettings({ local }: Data, { settings: { before, after } }: LastImport): void {
  const unchanged = Object.keys(after).filter((name) => local.settings.value[name] === after[name]);
  local.settings.set(Object.fromEntries(unchanged.map((name) => [name, before[name] ?? false])));
}
