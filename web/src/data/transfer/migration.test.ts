import { describe, expect, test, vi } from "vitest";
import type { DailyId } from "#generated/contract";
import { done } from "../../testing/device";
import { movesOf, Phone } from "../../testing/phone";
import { RELEASES, sample, storedBy } from "../../testing/releases";
import { standingsOn } from "../derived/results";
import { allMissed } from "../facts/missed";
import { allReceipts } from "../facts/receipts";
import { everyone } from "../people";
import { eraseEverything } from "./exporting";
import { dropVersion1 } from "./migration";

interface Shown {
  streak: number;
  me: number;
  ownDevices: number[];
  people: { name: string; removed: boolean }[];
  tables: Record<string, { place: number | null; name: string; result: object }[]>;
  series: { first: string; unsent: boolean; score: number[] | null; note: string }[];
  unfinished: string[];
}

const updated = async (release: string) => new Phone("", await storedBy(`stored-${release}`));
const sorted = <Item>(items: Item[]): string[] => items.map((own) => JSON.stringify(own)).sort();

async function expectAsShown(phone: Phone, release: string, isBackup = false): Promise<void> {
  const shown: Shown = JSON.parse(sample(`stored-${release}-shown.json`));
  const { me, friends } = await everyone(phone.tab);
  expect([me.person, sorted(me.devices.map(({ device }) => device))]).toEqual([
    shown.me,
    sorted(shown.ownDevices),
  ]);
  const people = (all: Shown["people"]) => sorted(all.map(({ name, removed }) => [name, removed]));
  expect(people(friends)).toEqual(people(shown.people));
  for (const [day, expected] of Object.entries(shown.tables)) {
    const [game, date] = day.split("/") as [DailyId, string];
    const rows = (await standingsOn(phone.tab, { game, date })).map((row) => ({
      ...row,
      name: row.me ? "You" : row.name,
    }));
    // The player's second play of a day is in the archive, and in no table.
    const lines = (all: typeof expected) =>
      sorted(
        all
          .filter((row) => row.place || row.name !== "You")
          .map(({ place, name, result }) => [place, name, result]),
      );
    expect(lines(rows), day).toEqual(lines(expected));
  }
  const series = await phone.series();
  expect(sorted(series.map(({ first }) => first))).toEqual(
    sorted(shown.series.map(({ first }) => first)),
  );
  for (const { first, unsent, score, note } of shown.series) {
    const own = series.find((one) => one.first === first);
    const bestOf = Number(note.match(/Best of (\d)/)?.[1] ?? 1);
    // A backup of version 1 does not say what is unsent.
    expect([own?.wins, own?.best_of, Boolean(own?.unsent.length)], first).toEqual([
      score ?? [0, 0],
      bestOf,
      unsent && !isBackup,
    ]);
  }
  // The first release let no claimed day displace an unfinished one. Every later one does.
  const displaced = release === "291ce21" ? "daily-clock-2026-12-27" : "";
  expect(await phone.unfinished()).toEqual(
    shown.unfinished.filter((id) => id !== displaced).sort(),
  );
  expect(await phone.streak()).toBe(7);
  expect(phone.tab.local.settings.value.nickname).toBe("Anna");
}

describe.each(RELEASES)("what %s stored", (release) => {
  test("opens whole and makes no receipt, and then takes no more room", async () => {
    const phone = await updated(release);
    await expectAsShown(phone, release);
    await dropVersion1(phone.tab);
    await expectAsShown(phone.reload(), release);
    expect(await allReceipts(phone.tab)).toEqual([]);
    expect(await phone.device.raw("old-results", (store) => store.count())).toBe(0);
    expect([...phone.device.storage.keys()].sort()).toEqual(["memory", "overview", "settings"]);
  });

  test("opens whole from that release's backup, and from a backup made afterwards", async () => {
    const [old, fromOld, fromNew] = [await updated(release), new Phone(), new Phone()];
    [fromOld.device.today, fromNew.device.today] = [old.device.today, old.device.today];
    await fromOld.restore(sample(`stored-${release}-backup.jsonl`));
    await expectAsShown(fromOld, release, true);
    await fromNew.restore(await old.backup());
    await expectAsShown(fromNew, release);
  });

  test("has a claim that can still be taken back", async () => {
    const phone = await updated(release);
    await phone.disown(700);
    expect(await phone.moves("2026-12-28")).toBeNull();
    expect(await phone.unfinished()).toContain("daily-clock-2026-12-27");
    expect([await phone.streak(), await phone.table("2026-12-29")]).toEqual([4, ["You"]]);
  });

  test("survives a tab that is killed at any call or transaction", async () => {
    const whole = await (await updated(release)).backup();
    for (let steps = 0, killed = true; killed; steps++) {
      const phone = await updated(release);
      const outcome = phone.device.killAfter(steps);
      killed = await Promise.race([outcome, dropVersion1(phone.tab).then(() => false)]);
      expect(await phone.reload().backup(), `after ${steps} steps`).toBe(whole);
    }
  });

  test("shows with storage full, loses nothing, and is saved once there is room", async () => {
    const phone = await updated(release);
    phone.device.fault = "full";
    await expectAsShown(phone, release);
    await dropVersion1(phone.tab);
    await expectAsShown(phone.reload(), release);
    expect(phone.tab.db.unsaved.value).toBe(true);
    phone.device.fault = undefined;
    await phone.device.runTimers();
    expect(await phone.device.raw("notes", (store) => store.get("migrated"))).toBe(true);
    await expectAsShown(phone.reload(), release);
  });

  test("is moved once by two tabs, and does not come back after an erase", async () => {
    const one = await updated(release);
    const other = new Phone("", one.device);
    const backups = await Promise.all([one.backup(), other.backup()]);
    expect(backups).toEqual(Array(2).fill(await (await updated(release)).backup()));
    await eraseEverything(one.tab);
    expect([await one.reload().friends(), await one.records()]).toEqual([[], []]);
  });

  test("lets a daily be begun and continued before it is moved", async () => {
    const phone = await updated(release);
    phone.tab.migration.run = () => new Promise(() => {});
    const continued = await phone.play({ game: "top3", moves: 1 });
    const begun = await phone.play({ date: "2026-12-20", moves: 1 });
    expect(continued.count).toBeGreaterThan(1);
    phone.reload();
    await phone.friends();
    expect([await phone.moves("2027-01-01", "top3"), await phone.moves("2026-12-20")]).toEqual([
      movesOf(continued),
      movesOf(begun),
    ]);
  });
});

test("missed positions leave localStorage for the database, also after a game's tips", async () => {
  const phone = await updated("58d61eb");
  phone.tab.local.memory.set({ tips: ["seen"] });
  await dropVersion1(phone.reload().tab);
  expect(await allMissed(phone.tab)).toMatchObject([{ due: "2027-01-04" }]);
  expect(phone.device.storage.get("memory")).not.toContain("missed");
});

test("hidden rows stay gone", async () => {
  const phone = await updated("58d61eb");
  expect(await phone.moves("2026-12-24")).toBeNull();
  expect(await phone.backup()).not.toMatch(/2026-12-2[34]/);
});

test.each([undefined, "{torn"])(
  "with the roster %s, the id is found in the results",
  async (text) => {
    const phone = new Phone("", await storedBy("profile-1"));
    phone.device.setLocal("roster", text ?? null);
    expect(await phone.id()).toBe(7873868);
    expect(await phone.friends()).toContain("Ira");
  },
);

test("a tab of an older release holds up the upgrade, and then finds nothing to write to", async () => {
  const phone = await updated("58d61eb");
  const frozen = await done(indexedDB.open(phone.device.name));
  const streak = phone.streak();
  await vi.waitFor(() => expect(phone.tab.db.connection.blocked.value).toBe(true));
  frozen.close();
  expect([await streak, phone.tab.db.connection.blocked.value]).toEqual([7, false]);
  // Every transaction of 58d61eb names `unfinished`, and 291ce21 asks for version 1.
  const reopened = await done(indexedDB.open(phone.device.name));
  expect(() => reopened.transaction("unfinished", "readwrite")).toThrow();
  await expect(done(indexedDB.open(phone.device.name, 1))).rejects.toMatchObject({
    name: "VersionError",
  });
});
