// A profile that the first release wrote, in a real browser.

import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { backupOf, Device, playDaily, restore, streakOf, veteran } from "../testing/device";
import { eraseEverything } from "./exporting";
import { showOldOverview } from "./first-release";
import { editFriend, everyone } from "./friends";
import { gamesInProgress } from "./games";
import { profileOf } from "./profile";
import { startUpkeep } from "./upkeep";

const sample = (name: string): string =>
  readFileSync(new URL(`../../../tests/samples/${name}`, import.meta.url), "utf8");
const PROFILE = JSON.parse(sample("profile-1.json"));
const ROSTER = JSON.parse(PROFILE.localStorage.roster);
const entries = (backup: string) =>
  backup
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** That release's backup, with the settings that it lacks at their defaults. */
function releasedBackup() {
  const [header, profile, ...rest] = entries(sample("profile-1-backup.jsonl"));
  const settings = { animal: "fox", ghosts: true, ...profile.settings };
  return [header, { ...profile, settings }, ...rest];
}

async function firstRelease(): Promise<Device> {
  const device = new Device();
  device.today = "2027-01-01";
  await device.openTab().db.all("games");
  for (const [store, rows] of Object.entries<object[]>(PROFILE.indexedDB)) {
    for (const row of rows) await device.raw(store, (raw) => raw.put(row));
  }
  for (const [name, text] of Object.entries<string>(PROFILE.localStorage))
    device.storage.set(name, text);
  return device;
}

test("the first release's profile opens whole, and its id and friends leave localStorage", async () => {
  const device = await firstRelease();
  const tab = device.openTab();
  await startUpkeep(tab);
  expect([...device.storage.keys()].sort()).toEqual(["memory", "overview", "settings"]);
  expect(await profileOf(device.openTab())).toMatchObject({ roster: ROSTER, shared: true });
  expect([streakOf(tab, "2027-01-01"), (await gamesInProgress(tab)).length]).toEqual([3, 2]);
  expect(entries(await backupOf(tab))).toEqual(releasedBackup());
});

test("the first release's backup opens whole", async () => {
  const tab = new Device().openTab();
  await restore(tab, sample("profile-1-backup.jsonl"));
  const [header, profile, ...rest] = releasedBackup();
  expect(entries(await backupOf(tab))).toEqual([
    header,
    { ...profile, friends: expect.arrayContaining(profile.friends) },
    ...rest,
  ]);
});

test("an open tab of the first release keeps its roster, and what it writes later is taken in", async () => {
  const device = await firstRelease();
  device.firstReleaseIsOpen = true;
  const tab = device.openTab();
  await startUpkeep(tab);
  await editFriend(tab, 5, { type: "rename", name: "Renamed here" });
  expect(device.storage.get("roster")).toBe(PROFILE.localStorage.roster);

  const newcomer = { player: 6, nickname: "Late", name: "", same_as: null, removed: false };
  const friends = [...ROSTER.friends.map((one: object) => ({ ...one, removed: false })), newcomer];
  device.setLocal("roster", JSON.stringify({ ...ROSTER, friends }));
  const stored = async () => (await tab.db.get("profile"))?.roster.friends.length;
  await vi.waitFor(async () => expect(await stored()).toBe(5));
  // That release lists its unfinished games like this.
  const rows = await device.raw("unfinished", (store) => store.getAll());
  expect(rows.filter((row) => !row.over)).toMatchObject(PROFILE.indexedDB.unfinished);

  device.firstReleaseIsOpen = false;
  await startUpkeep(device.openTab());
  expect(device.storage.has("roster")).toBe(false);
  const names = (await everyone(tab)).friends.map(({ name, removed }) => [name, removed]);
  expect(names).toEqual([
    ["Сестра", false],
    ["Spam", false],
    ["Renamed here", false],
    ["Late", false],
  ]);
});

test("an id that the first release drew after the move counts as the player's", async () => {
  const device = await firstRelease();
  await startUpkeep(device.openTab());
  device.storage.set("roster", JSON.stringify({ me: 77, friends: [] }));
  const { me } = await everyone(device.openTab());
  expect(me.devices.map(({ player }) => player)).toEqual([ROSTER.me, 77]);
});

test("the old roster stays until the database has taken it", async () => {
  const device = await firstRelease();
  device.fault = "full";
  const tab = device.openTab();
  await startUpkeep(tab);
  expect([device.storage.has("roster"), (await profileOf(tab)).roster]).toEqual([true, ROSTER]);
});

test.each([undefined, "{torn", '{"me": -1, "friends": []}'])(
  "with the old roster as %s, the id and the friends are found in the results",
  async (text) => {
    const device = await firstRelease();
    device.setLocal("roster", text ?? null);
    const { me, friends } = await everyone(device.openTab());
    expect([me.player, friends.length]).toEqual([ROSTER.me, 4]);
  },
);

test("an erase does not bring the old roster back", async () => {
  const device = await firstRelease();
  device.firstReleaseIsOpen = true;
  const other = device.openTab();
  await startUpkeep(other);
  await eraseEverything(device.openTab());
  expect((await profileOf(other)).roster.friends).toEqual([]);
});

test("two tabs that start together agree on one id", async () => {
  const device = new Device();
  const tabs = [device.openTab(), device.openTab()];
  const [one, other] = await Promise.all(tabs.map(profileOf));
  expect(one?.roster).toEqual(other?.roster);
  await playDaily(device.openTab());
  expect((await profileOf(device.openTab())).shared).toBe(false);
});

test("the first release's figures are shown before the engine has made new ones", async () => {
  const tab = (await firstRelease()).openTab();
  showOldOverview(tab.local);
  const shown = tab.local.overview.value;
  await startUpkeep(tab);
  const { dailies, best } = shown;
  expect(tab.local.overview.value).toMatchObject({
    dailies: [...dailies, { game: "puzzles", results: {} }],
    best,
    stamp: expect.stringMatching(/./),
  });
});

test("a device that was claimed in the first release gets its later days", async () => {
  const device = await firstRelease();
  await device.raw("games", (store) => store.delete("daily-clock-2026-12-31"));
  await device.raw("summaries", (store) => store.delete("daily-clock-2026-12-31"));
  const rows = PROFILE.indexedDB.results;
  const own = rows.find(
    (row) => row.date === "2026-12-31" && row.game === "clock" && row.player === ROSTER.me,
  );
  await device.raw("results", (store) => store.delete(own.code));
  const friends = ROSTER.friends.map((one) =>
    one.player === 3 ? { ...one, same_as: ROSTER.me } : one,
  );
  device.storage.set("roster", JSON.stringify({ ...ROSTER, friends }));
  const tab = device.openTab();
  await startUpkeep(tab);
  expect(streakOf(tab, "2027-01-01")).toBe(3);
});

test("a game that an open tab of the first release finishes later counts as having shared", async () => {
  const device = new Device();
  device.storage.set("roster", JSON.stringify({ me: 5, friends: [] }));
  device.firstReleaseIsOpen = true;
  const tab = device.openTab();
  await startUpkeep(tab);
  await playDaily(tab);
  const backup = await backupOf((await veteran("Other", [-1])).tab);
  expect((await restore(tab, backup)).identity).toBe("ask");
});

test("an erase that fails leaves the old roster", async () => {
  const device = await firstRelease();
  device.fault = "unreadable";
  await expect(eraseEverything(device.openTab())).rejects.toMatchObject({ cause: "not_saved" });
  expect(device.storage.get("roster")).toBe(PROFILE.localStorage.roster);
});
