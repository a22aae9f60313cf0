// Background work that keeps what is derived true to the records.

import { effect } from "@preact/signals";
import { facts } from "../engine/facts";
import { inSlices } from "../engine/slices";
import { type Data, watch } from "./data";
import { forgetFirstRelease, OLD_ROSTER } from "./first-release";
import { finishGame, gameChanges, recordIs, storedRecord } from "./games";
import { gradeAll } from "./grading";
import { concerns } from "./notices";
import { refreshOverview } from "./overview";
import { prepareTotals } from "./periods";
import { changeProfile, mayBeKnown, profileOf } from "./profile";
import { restoreOwnDays } from "./restored-days";
import type { GameRow, UnfinishedRow } from "./rows";
import { sweep } from "./staging";

/** The latest games are rebuilt first, so that the week's medals do not wait for years of others. */
const SHOWN_ON_HOME = 30;

/** A step that fails is made again at the next start, and the screens report their own reads. */
const quietly = (step: Promise<unknown>): Promise<unknown> => step.catch(() => {});

/** Resolves when the work of a start is done. The rest goes on for as long as the tab lives. */
export async function startUpkeep(data: Data): Promise<void> {
  data.local.store.listen(OLD_ROSTER, () => {
    // That release sends no notice of a link or an erase, and writes its roster with both.
    data.db.notices.tellThisTab({ topics: null });
    void quietly(finishMigration(data));
  });
  await quietly(finishMigration(data));
  await quietly(finishLeftovers(data));
  await quietly(rebuildSummaries(data));
  data.db.notices.subscribe((notice) => {
    if (concerns(notice, ["summaries"])) void quietly(refreshOverview(data));
  });
  effect(() => {
    if (!data.local.overview.value.stamp) void quietly(refreshOverview(data));
  });
  await quietly(refreshOverview(data));
  await quietly(sweep(data));
}

/** Grades results and adds up their totals, now and after each change. It may take minutes. */
export function keepGrading(data: Data): void {
  // As a query it runs once at a time, and again if what it read has changed meanwhile.
  watch(
    data,
    async (reading) => {
      await prepareTotals(reading);
      await gradeAll(reading, (block) => prepareTotals(reading, block));
    },
    () => {},
  );
}

/** Moves the first release's roster into the database, and removes what that release left. */
async function finishMigration(data: Data): Promise<void> {
  const { store } = data.local;
  if (store.get(OLD_ROSTER) === null) return;
  const { migrated } = await profileOf(data);
  // That release restores a claimed device's days only once.
  await restoreOwnDays(data);
  // Without its roster, an open tab of that release would draw a new id and share under it.
  if (data.db.unsaved.peek() || (await data.firstReleaseIsOpen())) return;
  if (store.get(OLD_ROSTER) !== migrated) return;
  forgetFirstRelease(data.local);
  await changeProfile(data, async (profile) => ({
    profile: { ...profile, shared: await mayBeKnown(data, profile), migrated: null },
  }));
}

/** Games whose tab was closed between the last move and the summary. */
async function finishLeftovers(data: Data): Promise<void> {
  for (const { id, over } of await data.db.all("unfinished")) {
    const record = over && (await storedRecord(data, id));
    if (record) await quietly(finishGame(data, id, record));
  }
}

/** For records whose summary, or whose row among the unfinished, is missing or old. */
async function rebuildSummaries(data: Data): Promise<void> {
  const { db } = data;
  const version = facts.summary_version;
  const [games, summaries] = await db.readSaved(["games", "summaries"], (transaction) =>
    Promise.all([transaction.keys("games"), transaction.keys("summaries")]),
  );
  const unfinished = new Map((await db.all("unfinished")).map((row) => [row.id, row]));
  const listed = [...unfinished.values()].filter((row) => row.over || row.gamesWon !== undefined);
  const derived = new Set([...summaries, ...listed.map((row) => row.id)]);
  const starts = new Map<string, number>();
  if (data.local.overview.value.oldest < version) {
    const old = await db.all("summaries", (row) => [row.id, row.version, row.started] as const);
    for (const [id, own, started] of old) {
      if (own < version) derived.delete(id);
      starts.set(id, started);
    }
  }
  const rows = await db.getMany(
    "games",
    games.filter((id) => !derived.has(id)),
  );
  const startOf = ({ id }: GameRow): number => starts.get(id) ?? Number.MAX_SAFE_INTEGER;
  const newestFirst = [...rows.values()].sort((a, b) => startOf(b) - startOf(a));
  await rederive(data, newestFirst.slice(0, SHOWN_ON_HOME), unfinished);
  if (newestFirst.length <= SHOWN_ON_HOME) return;
  await refreshOverview(data);
  await rederive(data, newestFirst.slice(SHOWN_ON_HOME), unfinished);
}

async function rederive(data: Data, games: GameRow[], unfinished: Map<string, UnfinishedRow>) {
  const { db } = data;
  const rows = new Map(games.map((row) => [row.id, row]));
  await inSlices(
    games,
    {},
    (slice) => data.engine.ask("backups.derive", { records: slice.map((r) => String(r.record)) }),
    async (made) => {
      const due = made.filter(
        ({ id, summary, progress }) => rows.has(id) && (summary || progress?.count),
      );
      if (!due.length) return;
      await db.write({
        guards: due.map(({ id, record }) => recordIs(id, record)),
        changes: due.flatMap((game) =>
          gameChanges(
            game,
            unfinished.get(game.id)?.touched ?? data.clock().now,
            rows.get(game.id),
          ),
        ),
      });
    },
  );
}
