import { describe, expect, test, vi } from "vitest";
import { Device, TODAY } from "../testing/device";
import { Phone } from "../testing/phone";
import { type Outcome, watch } from "./data";
import { gamesInProgress, refreshOverview } from "./derived/overview";
import { discardGame, openGame, saveMove, storedRecord } from "./games";
import { backupText, csvText, eraseEverything } from "./transfer/exporting";

const ID = `daily-clock-${TODAY}`;

const twoTabs = (): [Phone, Phone] => {
  const one = new Phone();
  return [one, new Phone("", one.device)];
};

describe("saving a move", () => {
  test("a stale tab cannot overwrite", async () => {
    const [stale, other] = twoTabs();
    const first = await stale.play({ moves: 1 });
    const ahead = await other.play({ moves: 2 });
    for (const previous of [first.record, null]) {
      expect(await saveMove(stale.tab, first, previous, 0)).toBe(false);
    }
    expect(await storedRecord(stale.tab, ID)).toBe(ahead.record);
  });

  test.each([eraseEverything, discardGame])(
    "a tab cannot bring back a game after %o",
    async (remove) => {
      const [phone, other] = twoTabs();
      const state = await phone.playFree("free", "d", { moves: 1 });
      await remove(other.tab, state.id);
      expect(await saveMove(phone.tab, state, state.record, 0)).toBe(false);
    },
  );

  test("a daily cannot be discarded, and neither can a game that was finished meanwhile", async () => {
    const phone = new Phone();
    for (const { id, record } of [
      await phone.play({ moves: 1 }),
      await phone.playFree("free", "d"),
    ]) {
      await expect(discardGame(phone.tab, id)).rejects.toMatchObject({ cause: "stale" });
      expect(await storedRecord(phone.tab, id)).toBe(record);
    }
  });

  test("a free game that went two ways is two games, and each can be played on or discarded", async () => {
    const [phone, other] = [new Phone(), new Phone()];
    await phone.playFree("free", "d", { moves: 9, style: 30 });
    await other.playFree("free", "d", { moves: 8 });
    await phone.restore(await other.backup());
    const [copy = "", original] = await phone.unfinished();
    expect([copy.slice(0, 5), original]).toEqual(["copy-", "free"]);
    const state = await openGame(phone.tab, copy);
    if (state) await phone.playOn(state, { moves: 1 }, state.record);
    await discardGame(phone.tab, "free");
    expect([await phone.unfinished(), (await openGame(phone.tab, copy))?.count]).toEqual([
      [copy],
      9,
    ]);
  });

  test("a closed connection is opened again", async () => {
    const phone = new Phone();
    await phone.play({ moves: 1 });
    phone.device.closeConnections();
    const { record } = await phone.play({ moves: 1 });
    expect(phone.tab.db.unsaved.value).toBe(false);
    expect(await storedRecord(phone.reload().tab, ID)).toBe(record);
  });

  test("with storage full play goes on, and is saved once there is room, with no further move", async () => {
    const [phone, other] = twoTabs();
    await other.id();
    phone.device.fault = "full";
    await phone.play({ moves: 2 });
    await phone.play();
    await phone.device.runTimers();
    expect([phone.tab.db.unsaved.value, await phone.streak(), await other.moves()]).toEqual([
      true,
      1,
      null,
    ]);
    phone.device.fault = undefined;
    await phone.device.runTimers();
    expect([phone.tab.db.unsaved.value, await other.streak()]).toEqual([false, 1]);
  });

  test("unsaved moves never overwrite what another tab has saved", async () => {
    const [phone, other] = twoTabs();
    phone.device.fault = "full";
    await phone.play({ moves: 1 });
    phone.device.fault = undefined;
    const saved = await other.play({ moves: 3 });
    await phone.device.runTimers();
    expect(await storedRecord(phone.tab, ID)).toBe(saved.record);
  });

  test("an erase also drops what another tab holds unsaved", async () => {
    const [phone, other] = twoTabs();
    phone.device.fault = "full";
    await phone.play();
    phone.device.fault = undefined;
    await eraseEverything(other.tab);
    await phone.device.runTimers();
    expect(await other.moves()).toBeNull();
  });

  test("a game opens with no engine, beside friends' results", async () => {
    const phone = new Phone();
    await phone.paste((await Phone.veteran("Bob", [0])).chat);
    const { record } = await phone.play({ moves: 2 });
    phone.device.calls.length = 0;
    expect([await storedRecord(phone.reload().tab, ID), phone.device.calls]).toEqual([record, []]);
  });
});

describe("a read that fails", () => {
  test("is an error, and gives no backup, no CSV and no new cache", async () => {
    const { device, tab } = await Phone.veteran("", [-1, 0]);
    const cache = device.storage.get("overview");
    device.fault = "unreadable";
    for (const read of [gamesInProgress, backupText, csvText, refreshOverview]) {
      await expect(read(tab)).rejects.toMatchObject({ cause: "not_read" });
    }
    expect(device.storage.get("overview")).toBe(cache);
  });

  test("is not taken for an erase that happened", async () => {
    const { device, tab } = await Phone.veteran("Оля", [0]);
    device.fault = "unreadable";
    await expect(eraseEverything(tab)).rejects.toMatchObject({ cause: "not_saved" });
    expect(tab.local.settings.value.nickname).toBe("Оля");
  });
});

test("a game whose tab died after its last move counts at the next start", async () => {
  const [state, phone] = [await new Phone().play(), new Phone()];
  await saveMove(phone.tab, state, null, 0);
  expect([await phone.reload().streak(), await phone.table()]).toEqual([1, ["You"]]);
});

test("a watched query follows the rows that it read, in any tab, and no others", async () => {
  const [phone, other] = twoTabs();
  const seen: Outcome<string | null>[] = [];
  const stop = watch(
    phone.tab,
    (data) => storedRecord(data, ID),
    (outcome) => seen.push(outcome),
  );
  await vi.waitFor(() => expect(seen).toEqual([{ value: null }]));
  await other.play({ game: "top3", moves: 1 });
  const { record } = await other.play({ moves: 1 });
  await vi.waitFor(() => expect(seen).toEqual([{ value: null }, { value: record }]));
  stop();
  await other.play();
  expect(seen).toHaveLength(2);
});

test("a page that is frozen in the middle of a write gives it up, and makes it on its return", async () => {
  const { db } = new Device().openTab();
  let tries = 0;
  await db.write(async (transaction) => {
    transaction.put("notes", `${++tries}`, true);
    if (tries === 1) db.connection.letGo();
  });
  expect([...(await db.list("notes")).keys()]).toEqual(["2"]);
});
