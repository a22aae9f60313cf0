// Everything out to a file, and back in.

import { download } from "../browser/files";
import { memory, settings } from "../browser/settings";
import { today } from "../browser/today";
import { ask, EngineError } from "../engine/client";
import type { ImportPlan, Merge } from "../engine/types";
import { type Change, eraseAll, readAll, write } from "./database";
import { changesFor, refreshDigest } from "./games";
import { digest, roster, storedRoster } from "./profile";

async function allRecords(): Promise<Record<string, string>> {
  return Object.fromEntries((await readAll("games")).map(({ id, record }) => [id, String(record)]));
}

export async function exportBackup(): Promise<void> {
  const text = await ask("export_backup", {
    roster: roster(),
    settings: settings.value,
    records: await allRecords(),
    results: (await readAll("results")).map(({ code, received }) => ({ code, received })),
  });
  download(`diceoclock-${today.value}.jsonl`, "application/jsonl", text);
}

export async function exportCsv(): Promise<void> {
  const text = await ask("history_csv", { records: Object.values(await allRecords()) });
  // Without the byte order mark, Excel garbles Cyrillic names.
  download(`diceoclock-${today.value}.csv`, "text/csv", `\ufeff${text}`);
}

export async function planImport(text: string): Promise<ImportPlan> {
  const codes = (await readAll("results")).map(({ code }) => code);
  return ask("plan_import", { text, roster: roster(), records: await allRecords(), codes });
}

export async function applyImport(plan: ImportPlan): Promise<void> {
  await storeMerge(plan, [
    ...plan.results.map((row): Change => ({ store: "results", key: row.code, row })),
    ...Object.entries(plan.unread).map(
      ([id, record]): Change => ({ store: "games", key: id, row: { id, record } }),
    ),
  ]);
  storedRoster.set(plan.roster);
  settings.set(plan.settings);
}

/** All or nothing, in one transaction. */
export async function storeMerge({ games }: Merge, more: Change[] = []): Promise<void> {
  const changes = games.flatMap(({ id, record, summary, table }): Change[] =>
    table
      ? changesFor(table)
      : [
          { store: "games", key: id, row: { id, record } },
          { store: "unfinished", key: id },
          { store: "summaries", key: id, row: summary ?? undefined },
        ],
  );
  const expected = Object.fromEntries(games.map(({ id, replaces }) => [id, replaces]));
  if (!(await write([...changes, ...more], expected))) throw new EngineError("stale", "");
  await refreshDigest();
}

export async function eraseEverything(): Promise<void> {
  await eraseAll();
  for (const value of [settings, memory, digest, storedRoster]) value.erase();
}
