import { describe, expect, test, vi } from "vitest";
import { backupOf, Device, day, playDaily, streakOf, TODAY, veteran } from "../testing/device";
import { type Outcome, watch } from "./data";
import { csvText, eraseEverything } from "./exporting";
import { discardGame, gamesInProgress, openGame, saveMove, storedRecord } from "./games";
import { refreshOverview } from "./overview";
import { startUpkeep } from "./upkeep";

const ID = `daily-clock-${TODAY}`;

describe("saving a move", () => {
  test("a stale tab cannot overwrite", async () => {
    const device = new Device();
    const [stale, other] = [device.openTab(), device.openTab()];
    const first = await playDaily(stale, { moves: 1 });
    const ahead = await playDaily(other, { moves: 2 });
    expect(await saveMove(stale, first, first.record, 0)).toBe(false);
    expect(await storedRecord(stale, ID)).toBe(ahead.record);
  });

  test("a tab cannot bring back a game that another has erased or discarded", async () => {
    for (const remove of [eraseEverything, discardGame]) {
      const device = new Device();
      const tab = device.openTab();
      const practice = { daily: "clock", date: TODAY, id: "practice", ...tab.clock() } as const;
      const begun = await tab.engine.ask("play.new_practice", practice);
      const state = await tab.engine.ask("play.move", { record: begun.record, move: "roll" });
      expect(await saveMove(tab, state, null, 0)).toBe(true);
      await remove(device.openTab(), state.id);
      expect(await saveMove(tab, state, state.record, 0)).toBe(false);
    }
  });

  test("a daily cannot be discarded, or its dice could be tried again", async () => {
    const tab = new Device().openTab();
    const { record } = await playDaily(tab, { moves: 1 });
    await expect(discardGame(tab, ID)).rejects.toThrow();
    expect(await storedRecord(tab, ID)).toBe(record);
  });

  test("a game that was finished meanwhile is not discarded", async () => {
    const { tab } = await veteran("", [0]);
    await expect(discardGame(tab, ID)).rejects.toMatchObject({ cause: "stale" });
  });

  test("a closed connection is opened again", async () => {
    const device = new Device();
    const tab = device.openTab();
    await playDaily(tab, { moves: 1 });
    device.closeConnections();
    const state = await playDaily(tab, { moves: 1 });
    device.closeConnections();
    expect(await backupOf(tab)).toContain(ID);
    expect([await storedRecord(device.openTab(), ID), tab.db.unsaved.value]).toEqual([
      state.record,
      false,
    ]);
  });

  test("with storage full play goes on, and is saved once there is room", async () => {
    const device = new Device();
    const tab = device.openTab();
    device.fault = "full";
    await playDaily(tab, { moves: 2 });
    await playDaily(tab);
    expect([tab.db.unsaved.value, streakOf(tab), streakOf(device.openTab())]).toEqual([true, 1, 0]);
    device.fault = undefined;
    await playDaily(tab, { game: "top3", moves: 1 });
    expect(tab.db.unsaved.value).toBe(false);
    expect((await openGame(device.openTab(), ID))?.to_move).toBeNull();
  });

  test("unsaved moves never overwrite what another tab has saved", async () => {
    const device = new Device();
    const tab = device.openTab();
    device.fault = "full";
    await playDaily(tab, { moves: 1 });
    device.fault = undefined;
    const saved = await playDaily(device.openTab(), { moves: 3 });
    await playDaily(tab, { game: "top3", moves: 1 });
    expect(await storedRecord(tab, ID)).toBe(saved.record);
  });

  test("an erase also drops what another tab holds unsaved", async () => {
    const device = new Device();
    const tab = device.openTab();
    device.fault = "full";
    await playDaily(tab);
    device.fault = undefined;
    await eraseEverything(device.openTab());
    await playDaily(tab, { game: "top3", moves: 1 });
    expect(await storedRecord(device.openTab(), ID)).toBeNull();
  });
});

describe("a read that fails", () => {
  test("is an error, and gives no backup, no CSV and no new cache", async () => {
    const { device, tab } = await veteran("", [-1, 0]);
    const cache = device.storage.get("overview");
    device.fault = "unreadable";
    for (const read of [gamesInProgress, backupOf, csvText, refreshOverview]) {
      await expect(read(tab)).rejects.toMatchObject({ cause: "not_read" });
    }
    await startUpkeep(device.openTab());
    expect(device.storage.get("overview")).toBe(cache);
  });

  test("is not taken for an erase that happened", async () => {
    const { device, tab } = await veteran("Оля", [0]);
    device.fault = "unreadable";
    await expect(eraseEverything(tab)).rejects.toMatchObject({ cause: "not_saved" });
    expect(tab.local.settings.value.nickname).toBe("Оля");
  });
});

describe("what is derived", () => {
  test("is rebuilt after localStorage alone is cleared", async () => {
    const { device, id } = await veteran("", [-2, -1, 0]);
    device.storage.clear();
    const tab = device.openTab();
    await startUpkeep(tab);
    expect([streakOf(tab), tab.local.overview.value.best.length]).toEqual([3, 1]);
    expect(await backupOf(tab)).toContain(`"me":${id}`);
  });

  test("is rebuilt from the records where a summary is missing or old", async () => {
    const { device, tab } = await veteran("", [-1, 0]);
    const summaries = await tab.db.all("summaries");
    await device.raw("summaries", (store) => store.delete(`daily-clock-${day(-1)}`));
    await device.raw("summaries", (store) => store.put({ id: ID, version: 0 }));
    device.storage.delete("overview");
    await startUpkeep(device.openTab());
    expect(await tab.db.all("summaries")).toEqual(summaries);
  });

  test("is rebuilt at a later start if the overview was made before the old summaries were", async () => {
    const { device, tab } = await veteran("", [-1]);
    const [summary] = await tab.db.all("summaries");
    await device.raw("summaries", (store) => store.put({ ...summary, version: 1 }));
    await playDaily(tab);
    await startUpkeep(device.openTab());
    expect(await tab.db.get("summaries", summary?.id ?? "")).toEqual(summary);
  });

  test("is completed for an unfinished game of the first release, which keeps its age", async () => {
    const device = new Device();
    const tab = device.openTab();
    await playDaily(tab, { moves: 1 });
    const [row] = await gamesInProgress(tab);
    await device.raw("unfinished", (store) =>
      store.put({ ...row, gamesWon: undefined, touched: 5 }),
    );
    await startUpkeep(device.openTab());
    expect(await gamesInProgress(tab)).toEqual([{ ...row, gamesWon: null, touched: 5 }]);
  });

  test("is made at the next start for a game whose tab died after its last move", async () => {
    const state = await playDaily(new Device().openTab());
    const device = new Device();
    await saveMove(device.openTab(), state, null, 0);
    const tab = device.openTab();
    await startUpkeep(tab);
    expect([streakOf(tab), (await tab.db.all("results")).length]).toEqual([1, 1]);
  });

  test("is not read again at a start when nothing has changed", async () => {
    const { device } = await veteran("", [0]);
    device.calls.length = 0;
    await startUpkeep(device.openTab());
    expect(device.calls).toEqual([]);
  });
});

test("a watched query follows the rows that it read, in any tab, and no others", async () => {
  const device = new Device();
  const seen: Outcome<string | null>[] = [];
  const stop = watch(
    device.openTab(),
    (data) => storedRecord(data, ID),
    (outcome) => seen.push(outcome),
  );
  await vi.waitFor(() => expect(seen).toEqual([{ value: null }]));
  const other = device.openTab();
  await playDaily(other, { game: "top3", moves: 1 });
  const { record } = await playDaily(other, { moves: 1 });
  await vi.waitFor(() => expect(seen).toEqual([{ value: null }, { value: record }]));
  stop();
  await playDaily(other);
  expect(seen).toHaveLength(2);
});

test("a page that is frozen in the middle of a write gives it up, and makes it on its return", async () => {
  const { db } = new Device().openTab();
  let tries = 0;
  await db.writeHidden(["games"], async (transaction) => {
    transaction.apply({ store: "games", key: `${++tries}`, row: { id: `${tries}`, record: "" } });
    if (tries === 1) db.beforeFreezing();
  });
  expect(await db.all("games", ({ id }) => id)).toEqual(["2"]);
});
