// Everything out to a file, and erasing it.

import type { GameFact } from "#generated/contract";
import { Failure } from "../../engine/failure";
import { type Job, mapInSlices, partOf } from "../../engine/slices";
import type { Data } from "../data";
import { historyBlocks, ownFacts } from "../derived/history";
import { known, resultFacts } from "../derived/known";
import { blockOfGame } from "../facts/blocks";
import { blocksIn, factsIn, stampsOf } from "../facts/facts";
import { migrated } from "../facts/migrated";
import { allPlaying } from "../facts/playing";
import { forgetLocalVersion1 } from "./migration";

const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** With no database, an empty history says nothing about what the player may have. */
function checkRead({ db }: Data, games: GameFact[]): void {
  if (!games.length && db.connection.missing) throw new Failure("not_read");
}

/** The backup's text, in parts. */
export async function backupText(data: Data, job: Job = {}): Promise<string[]> {
  const { engine } = data;
  const { roster, stamps } = await known(data);
  const { me } = roster;
  const games = (await allPlaying(data)).map(({ game }) => game);
  for (const block of blocksIn(stamps, "games"))
    games.push(...(await factsIn(data, "games", block)));
  checkRead(data, games);
  // A deleted result goes along, since its deletion can be undone.
  const blocks = blocksIn(stamps, "results").map((own) =>
    resultFacts(data, { stamps, ignored: [] }, own),
  );
  const results = (await Promise.all(blocks))
    .flat()
    .map(({ code, received }) => ({ code, received }));
  const [statements, missed] = [await factsIn(data, "statements"), await factsIn(data, "missed")];
  // They are read block by block, so another tab may have changed them in between.
  if ((await stampsOf(data)).all !== stamps.all) throw new Failure("stale");
  games.sort((a, b) => byText(a.id, b.id) || byText(a.record, b.record));
  results.sort((a, b) => a.received - b.received || byText(a.code, b.code));
  const settings = data.local.settings.value;
  const rest = games.length + results.length;
  return [
    await engine.ask("backups.first_lines", { me, settings, statements, missed, rest }),
    ...(await mapInSlices(games, partOf(job, 0, 0.8), (slice) =>
      engine.ask("backups.game_lines", { games: slice, me }),
    )),
    ...(await mapInSlices(results, partOf(job, 0.8, 1), async (slice) => [
      await engine.ask("backups.result_lines", { results: slice }),
    ])),
  ];
}

export function noteBackup({ db, clock }: Data): Promise<void> {
  return db.write(async (transaction) => transaction.put("notes", "lastBackup", clock().now));
}

export async function lastBackup(data: Data): Promise<number | null> {
  await migrated(data);
  return (await data.db.get<number>("notes", "lastBackup")) ?? null;
}

export async function csvText(data: Data, job: Job = {}): Promise<string[]> {
  const now = await known(data);
  const playing = (await allPlaying(data)).map(({ game }) => blockOfGame(game.id));
  const counted = new Map<string, GameFact>();
  for (const block of new Set([...historyBlocks(now), ...playing])) {
    const facts = await ownFacts(data, now, block);
    for (const game of await data.engine.ask("history.count", { facts }))
      counted.set(game.id, game);
  }
  checkRead(data, [...counted.values()]);
  const records = [...counted.values()].sort((a, b) => byText(a.id, b.id)).map((own) => own.record);
  const games = await mapInSlices(records, job, (slice) =>
    data.engine.ask("backups.csv_games", { records: slice }),
  );
  const rows = games.sort((a, b) => a.started - b.started).map((game) => game.rows);
  return [await data.engine.ask("backups.csv_header", {}), ...rows];
}

export async function eraseEverything(data: Data): Promise<void> {
  await migrated(data).catch(() => {});
  await data.db.erase();
  forgetLocalVersion1(data);
  const { settings, memory, overview, stars } = data.local;
  for (const value of [settings, memory, overview, stars]) value.erase();
}
