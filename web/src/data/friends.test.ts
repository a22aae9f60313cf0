import { describe, expect, test, vi } from "vitest";
import {
  backupOf,
  Device,
  day,
  gamesAndResults,
  playDaily,
  restore,
  share,
  streakOf,
  TODAY,
  veteran,
} from "../testing/device";
import type { Data } from "./data";
import { eraseEverything } from "./exporting";
import { editFriend, everyone, undoFriendChange } from "./friends";
import { claim, disown, planClaim } from "./own-devices";
import { profileOf } from "./profile";
import { receive } from "./receiving";
import { standingsOfDay } from "./standings";
import { startUpkeep } from "./upkeep";

const names = async (tab: Data) => (await everyone(tab)).friends.map(({ name }) => name);

describe("receiving results", () => {
  test("an old link does not bring back an old nickname", async () => {
    const friend = await veteran("Old", [-1]);
    const renamed = await share(friend.tab, await playDaily(friend.tab), "New");
    for (const order of [
      [...friend.messages, renamed],
      [renamed, ...friend.messages],
    ]) {
      const tab = new Device().openTab();
      for (const message of [...order, ...order]) await receive(tab, [message]);
      expect(await names(tab)).toEqual(["New"]);
    }
  });

  test("two tabs at once lose neither friend", async () => {
    const device = new Device();
    const friends = [await veteran("A", [0]), await veteran("B", [0])];
    await Promise.all(friends.map(({ messages }) => receive(device.openTab(), messages)));
    expect((await names(device.openTab())).sort()).toEqual(["A", "B"]);
  });

  test("with storage full they are shown, and not called saved", async () => {
    const device = new Device();
    const tab = device.openTab();
    const { messages } = await veteran("A", [0]);
    device.fault = "full";
    expect(await receive(tab, messages)).toMatchObject({ added: 1, saved: false });
    expect([await names(tab), await names(device.openTab())]).toEqual([["A"], []]);
  });

  test("only a sender with the player's nickname is taken to be like them", async () => {
    const tab = new Device().openTab();
    tab.local.settings.set({ nickname: "оля" });
    const messages = [
      ...(await veteran("Оля", [0])).messages,
      ...(await veteran("Max", [0])).messages,
    ];
    expect((await receive(tab, messages)).senders.map(({ like_me }) => like_me)).toEqual([
      true,
      false,
    ]);
  });

  test("a cancelled reading stores nothing", async () => {
    const tab = new Device().openTab();
    const stop = new AbortController();
    const job = { signal: stop.signal, onProgress: () => stop.abort() };
    const { messages } = await veteran("A", [0]);
    await expect(receive(tab, messages, job)).rejects.toMatchObject({ cause: "cancelled" });
    expect(await tab.db.all("results")).toEqual([]);
  });
});

describe("undoing a change to a friend", () => {
  test("keeps a friend who arrived meanwhile in another tab", async () => {
    const device = new Device();
    const tab = device.openTab();
    const ira = await veteran("Ira", [0]);
    await receive(tab, ira.messages);
    const change = await editFriend(tab, ira.id, { type: "rename", name: "Sister" });
    await receive(device.openTab(), (await veteran("Max", [0])).messages);
    await undoFriendChange(tab, change);
    expect(await names(tab)).toEqual(["Ira", "Max"]);
  });

  test("brings nothing back after an erase in any tab", async () => {
    const device = new Device();
    const tab = device.openTab();
    await startUpkeep(tab);
    await playDaily(tab);
    const ira = await veteran("Ira", [0]);
    await receive(tab, ira.messages);
    const change = await editFriend(tab, ira.id, { type: "remove" });
    await eraseEverything(device.openTab());
    await expect(undoFriendChange(tab, change)).rejects.toMatchObject({ cause: "stale" });
    expect(await names(tab)).toEqual([]);
    expect((await profileOf(tab)).roster.me).not.toBe(change.before.me);
    await vi.waitFor(() => expect(streakOf(tab)).toBe(0));
  });
});

describe("claiming a device", () => {
  test("says what it will do, and does nothing yet", async () => {
    const tab = new Device().openTab();
    await playDaily(tab, { moves: 1 });
    const friend = await veteran("Ira", [-1, 0]);
    await receive(tab, friend.messages);
    const before = await backupOf(tab);
    const plan = await planClaim(tab, friend.id);
    expect(plan).toMatchObject({
      days: 2,
      today: true,
      takesId: true,
      displaced: [{ date: TODAY }],
    });
    expect(await backupOf(tab)).toBe(before);
  });

  test("can be taken back after a reload, and the player's own games return", async () => {
    const device = new Device();
    const tab = device.openTab();
    await playDaily(tab, { moves: 1 });
    await playDaily(tab, { date: day(-1), style: 9 });
    const friend = await veteran("Ira", [-2, -1, 0]);
    await receive(tab, friend.messages);
    const before = [await gamesAndResults(tab), await everyone(tab)] as const;
    await claim(tab, friend.id);
    expect([streakOf(tab), tab.local.settings.value.nickname]).toEqual([3, "Ira"]);

    const reloaded = device.openTab();
    expect(await disown(reloaded, friend.id)).toBe(3);
    expect(await gamesAndResults(reloaded)).toEqual(before[0]);
    expect(await everyone(reloaded)).toMatchObject({
      me: before[1].me,
      friends: before[1].friends,
    });
    expect([streakOf(reloaded), reloaded.local.settings.value.nickname]).toEqual([0, ""]);
  });

  test("a game played under the claimed id stays the player's after the split", async () => {
    const tab = new Device().openTab();
    const friend = await veteran("Ira", [-1]);
    await receive(tab, friend.messages);
    await claim(tab, friend.id);
    await playDaily(tab);
    await disown(tab, friend.id);
    expect(await standingsOfDay(tab, "clock", TODAY)).toMatchObject([{ me: true }]);
    expect(streakOf(tab)).toBe(1);
  });

  test("a phone and a laptop keep one streak", async () => {
    const [phone, laptop] = [await veteran("Оля", [-3, -1]), await veteran("Оля", [-2], 5)];
    await receive(phone.tab, laptop.messages);
    expect((await claim(phone.tab, laptop.id)).takesId).toBe(false);
    const later = await share(laptop.tab, await playDaily(laptop.tab), "Оля");
    expect((await receive(phone.tab, [later])).restoredDays).toBe(1);
    expect([streakOf(phone.tab), await names(phone.tab)]).toEqual([4, []]);
  });

  test("splitting one of two claimed devices lets the other's day count", async () => {
    const tab = new Device().openTab();
    const [one, other] = [await veteran("A", [0], 0), await veteran("B", [0], 9)];
    await receive(tab, [...one.messages, ...other.messages]);
    for (const { id } of [one, other]) await claim(tab, id);
    for (const [gone, stays] of [
      [one, other],
      [other, one],
    ] as const) {
      await disown(tab, gone.id);
      const theirs = (await stays.tab.db.all("summaries"))[0]?.result;
      expect(await tab.db.all("summaries")).toMatchObject([{ mode: "daily", result: theirs }]);
      await claim(tab, gone.id);
    }
  });

  test("is refused once the device's results have been erased", async () => {
    const tab = new Device().openTab();
    const friend = await veteran("Ira", [0]);
    await receive(tab, friend.messages);
    await eraseEverything(tab);
    await expect(claim(tab, friend.id)).rejects.toMatchObject({ cause: "stale" });
  });

  test("is taken back on a new phone with no game left twice", async () => {
    const before = new Device().openTab();
    await playDaily(before, { date: day(-1), style: 9 });
    const friend = await veteran("Ira", [-1]);
    await receive(before, friend.messages);
    await claim(before, friend.id);
    const tab = new Device().openTab();
    await restore(tab, await backupOf(before));
    await disown(tab, friend.id);
    expect(await tab.db.all("summaries")).toMatchObject([{ mode: "daily", late: true }]);
  });

  test("fails whole with storage full", async () => {
    const device = new Device();
    const tab = device.openTab();
    const friend = await veteran("Ira", [0]);
    await receive(tab, friend.messages);
    const before = await backupOf(tab);
    device.fault = "full";
    await expect(claim(tab, friend.id)).rejects.toMatchObject({ cause: "not_saved" });
    expect(await backupOf(tab)).toBe(before);
  });
});
