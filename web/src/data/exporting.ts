// Everything out to a file, and erasing it.

import { Failure } from "../engine/failure";
import { type Job, mapInSlices, partOf } from "../engine/slices";
import type { Data } from "./data";
import { forgetFirstRelease, OLD_ROSTER } from "./first-release";
import { changeProfile, profileOf } from "./profile";

const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

async function allGames(data: Data) {
  const games = await data.db.all("games", ({ id, record }) => ({ id, record: String(record) }));
  // With no database, an empty list says nothing about what the player may have.
  if (!games.length) await data.db.readSaved([], async () => {});
  return games.sort((a, b) => byText(a.id, b.id));
}

/** The backup's text, in parts. */
export async function backupText(data: Data, job: Job = {}): Promise<string[]> {
  const { engine } = data;
  const { era } = await profileOf(data);
  const games = await allGames(data);
  const results = await data.db.all("results", ({ code, received, series }) =>
    series ? { code, received, series } : { code, received },
  );
  // The rows are read page by page, so an erase or an import may have come in between.
  const profile = await profileOf(data);
  if (profile.era !== era) throw new Failure("stale");
  results.sort((a, b) => a.received - b.received || byText(a.code, b.code));
  return [
    await engine.ask("backups.write_start", {
      roster: profile.roster,
      settings: Object.fromEntries(
        Object.entries(data.local.settings.value).sort(([a], [b]) => byText(a, b)),
      ),
      games: games.length,
      results: results.length,
    }),
    ...(await mapInSlices(games, partOf(job, 0, 0.8), async (slice) => [
      await engine.ask("backups.write_games", { games: slice }),
    ])),
    ...(await mapInSlices(results, partOf(job, 0.8, 1), async (slice) => [
      await engine.ask("backups.write_results", { results: slice }),
    ])),
  ];
}

export async function noteBackup(data: Data): Promise<void> {
  const lastBackup = data.clock().now;
  await changeProfile(data, async (profile) => ({ profile: { ...profile, lastBackup } }));
}

export const lastBackup = async (data: Data): Promise<number | null> =>
  (await data.db.get("profile"))?.lastBackup ?? null;

export async function csvText(data: Data, job: Job = {}): Promise<string[]> {
  const records = (await allGames(data)).map(({ record }) => record);
  const games = await mapInSlices(records, job, (slice) =>
    data.engine.ask("backups.csv_games", { records: slice }),
  );
  const rows = games.sort((a, b) => a.started - b.started).map((game) => game.rows);
  return [await data.engine.ask("backups.csv_header", {}), ...rows];
}

export async function eraseEverything(data: Data): Promise<void> {
  // The first release's roster is removed first, or a tab that hears of the erase would take it in.
  const { store } = data.local;
  const oldRoster = store.get(OLD_ROSTER);
  forgetFirstRelease(data.local);
  await data.db.erase().catch((error) => {
    if (oldRoster !== null) store.set(OLD_ROSTER, oldRoster);
    throw error;
  });
  const { settings, memory, overview } = data.local;
  for (const value of [settings, memory, overview]) value.erase();
}
