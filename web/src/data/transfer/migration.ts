// Moves version 1's storage into facts. The engine reads it as it reads a backup of that version.
//
// One transaction writes all of it, so a killed tab loses nothing and the next start begins again.
//
// It makes no receipt, and the old rows are deleted only afterwards. With storage full the facts
// are held in memory. Meanwhile dailies can be played, and all else waits.

import type { SeriesMark, Statement } from "#generated/contract";
import type { Job } from "../../engine/slices";
import type { Data } from "../data";
import { freshId } from "../derived/known";
import { ALL, addFacts, HERE } from "../facts/facts";
import {
  hasOldRows,
  migrated,
  type OldGame,
  type OldRow,
  oldFilter,
  oldNote,
} from "../facts/migrated";
import { OLD_STORES, type OldStore } from "../store/schema";
import { readBackup } from "./reading";

interface OldResult extends OldRow {
  code: string;
  received: number;
  series?: SeriesMark;
  unsent?: boolean;
}

interface OldProfile {
  roster: object;
  lastBackup: number | null;
  /** The text of `roster` in localStorage that it has taken in. */
  migrated: string | null;
}

const PAGE = 1000;
/** Reading a game takes about as long as so many results. */
const GAME_WEIGHT = 2;
const OLD_LOCAL = ["roster", "digest"];

const countOf = async ({ db }: Data, store: OldStore): Promise<number> =>
  (await db.read(store, (raw) => raw.objectStore(store).count())) ?? 0;

/** The next page is read while the caller works on this one. */
async function* pagesOf<Row>({ db }: Data, store: OldStore, key: keyof Row): AsyncGenerator<Row[]> {
  const after = async (last?: Row): Promise<Row[]> => {
    const range = last && IDBKeyRange.lowerBound(last[key], true);
    return (await db.read(store, (raw) => raw.objectStore(store).getAll(range, PAGE))) ?? [];
  };
  for (let page = await after(); page.length; ) {
    const next = after(page.at(-1));
    next.catch(() => {});
    yield page;
    page = await next;
  }
}

function profileLines({ local }: Data, profile: OldProfile | undefined): string[] {
  const line = (roster: string) =>
    roster.replace("{", '{"kind":"profile","settings":{},"friends":[],');
  const text = local.store.get("roster");
  const { missed } = local.memory.stored();
  return [
    ...(profile ? [line(JSON.stringify(profile.roster))] : []),
    ...(text === null || text === profile?.migrated ? [] : [line(text)]),
    ...(Array.isArray(missed) ? missed : []).map((own) =>
      JSON.stringify({ kind: "missed", ...own }),
    ),
  ];
}

export async function migrate(data: Data): Promise<void> {
  const { done } = data.migration;
  try {
    done.value = 0;
    await move(data, (share) => {
      done.value = share;
    });
  } finally {
    done.value = undefined;
  }
}

async function move(data: Data, onProgress: (done: number) => void): Promise<void> {
  const [profile, isShown] = [await oldNote<OldProfile>(data, "profile"), await oldFilter(data)];
  const games = await countOf(data, "old-games");
  const total = GAME_WEIGHT * games + (await countOf(data, "old-results"));
  const { profile: owner, ...facts } = await readBackup(data, true, async (read) => {
    const job: Job = { pace: { size: 1 } };
    let count = 0;
    const readPage = async (entries: object[], weight: number): Promise<void> => {
      await read(
        entries.map((entry) => JSON.stringify(entry)),
        job,
      );
      count += weight;
      onProgress(count / total);
    };
    await read(profileLines(data, profile), {});
    const touched = new Map<string, number>();
    for await (const page of pagesOf<{ id: string; touched: number }>(
      data,
      "old-unfinished",
      "id",
    )) {
      for (const row of page) touched.set(row.id, row.touched);
    }
    for await (const page of pagesOf<OldGame>(data, "old-games", "id")) {
      const entries = page.filter(isShown).flatMap(({ id, record, displaced }) =>
        [String(record), ...(displaced ? [displaced] : [])].map((text) => ({
          kind: "unread",
          ...{ id, text, touched: touched.get(id) },
        })),
      );
      await readPage(entries, GAME_WEIGHT * page.length);
    }
    for await (const page of pagesOf<OldResult>(data, "old-results", "code")) {
      const entries = page.filter(isShown).map(({ code, received, series, unsent }) => ({
        kind: "result",
        code,
        received,
        series,
        unsent,
      }));
      await readPage(entries, page.length);
    }
  });
  // Another tab has erased everything, or has finished first.
  if ((await countOf(data, "old-games")) !== games) return;
  const id: Statement = { kind: "id", at: 0, devices: [owner.me || freshId()], text: "" };
  await data.db.writeOrHold(async (transaction) => {
    if (await transaction.get("notes", "migrated")) return;
    transaction.put("notes", "migrated", true);
    transaction.put("notes", "lastBackup", profile?.lastBackup ?? undefined);
    // A device keeps an id that it has drawn meanwhile. The old one is among its own all the same.
    const ids = (await transaction.get("facts", `statements/${ALL}/${HERE}`)) ? [] : [id];
    await addFacts(transaction, HERE, { ...facts, statements: [...ids, ...facts.statements] });
  });
}

/** Frees the room that version 1 took, once its facts are saved. */
export async function dropVersion1(data: Data): Promise<void> {
  await migrated(data);
  const { db, local } = data;
  if (!(await db.read("notes", (raw) => raw.objectStore("notes").get("migrated")))) return;
  forgetLocalVersion1(data);
  if ("missed" in local.memory.stored())
    local.store.set("memory", JSON.stringify(local.memory.value));
  if (await hasOldRows(data)) await db.clear(OLD_STORES);
}

export function forgetLocalVersion1({ local: { store } }: Data): void {
  for (const name of OLD_LOCAL) if (store.get(name) !== null) store.set(name, null);
}
