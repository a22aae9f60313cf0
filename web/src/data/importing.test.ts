import { beforeAll, describe, expect, test } from "vitest";
import { textPieces } from "../browser/files";
import {
  backupOf,
  Device,
  day,
  gamesAndResults,
  playDaily,
  restore,
  share,
  sourceOf,
  streakOf,
  TODAY,
  veteran,
} from "../testing/device";
import "../testing/file-reader";
import { readBackup } from "./backup-file";
import type { Data } from "./data";
import { eraseEverything } from "./exporting";
import { kindOfFile } from "./file-kind";
import { editFriend, everyone } from "./friends";
import { openGame } from "./games";
import { gradeAll } from "./grading";
import { Import } from "./importing";
import { claim, disown } from "./own-devices";
import { profileOf } from "./profile";
import { receive } from "./receiving";
import { standingsOfDay } from "./standings";
import { lastImport, undoImport } from "./undo-import";
import { startUpkeep } from "./upkeep";

const ID = `daily-clock-${TODAY}`;
const undo = async (tab: Data) => undoImport(tab, (await lastImport(tab))?.id ?? "");
const modes = async (tab: Data) => (await tab.db.all("summaries", ({ mode }) => mode)).sort();
const sorted = async (tab: Data) => (await backupOf(tab)).split("\n").sort();

let old: Awaited<ReturnType<typeof veteran>>;
let backup: string;
beforeAll(async () => {
  old = await veteran("Оля", [-2, -1, 0]);
  old.tab.local.settings.set({ theme: "light", kids: true });
  backup = await backupOf(old.tab);
});

describe("restoring onto a phone that has been used", () => {
  test("a finished day beats one move, and the plan names the game that gives way", async () => {
    const tab = new Device().openTab();
    await playDaily(tab, { moves: 1 });
    const plan = await restore(tab, backup);
    expect(plan.displaced).toMatchObject([{ date: TODAY, finished: false, kept: false }]);
    expect(streakOf(tab)).toBe(3);
  });

  test("an on-time day beats a late one, which stays as practice", async () => {
    const tab = new Device().openTab();
    await playDaily(tab, { date: day(-1), style: 9 });
    expect((await restore(tab, backup)).counts).toMatchObject({ add: 2, displace: 1, copies: 0 });
    expect([streakOf(tab), await modes(tab)]).toEqual([3, ["daily", "daily", "daily", "practice"]]);
    const rows = await standingsOfDay(tab, "clock", day(-1));
    expect(rows.map(({ me, late, unranked }) => [me, late, unranked])).toEqual([
      [true, false, null],
      [true, true, "second"],
    ]);
  });

  test("a device that has shared nothing takes the backup's identity", async () => {
    const tab = new Device().openTab();
    await playDaily(tab, { game: "top3" });
    expect((await restore(tab, backup)).identity).toBe("take");
    expect((await profileOf(tab)).roster.me).toBe(old.id);
    expect(tab.local.settings.value).toMatchObject({ nickname: "Оля", theme: "light", kids: true });
    expect(await standingsOfDay(tab, "top3", TODAY)).toMatchObject([{ me: true }]);
  });

  test.each(["backup", "device"] as const)(
    "one that has shared is asked, and may choose the %s's",
    async (choice) => {
      const { tab, id } = await veteran("New", [-5]);
      expect((await restore(tab, backup, choice)).identity).toBe("ask");
      const { me, friends } = await everyone(tab);
      const expected = choice === "backup" ? [old.id, "Оля"] : [id, "New"];
      expect([me.player, tab.local.settings.value.nickname]).toEqual(expected);
      expect([me.devices.length, friends]).toEqual([2, []]);
    },
  );

  test("a friend whose link was opened first keeps the backup's name, merge and removal", async () => {
    const [phone, tablet, spam] = [
      await veteran("Ira", [0]),
      await veteran("Tab", [-1]),
      await veteran("Spam", [0]),
    ];
    const links = [phone, tablet, spam].flatMap(({ messages }) => messages);
    const { tab: before } = await veteran("Me", [0], 5);
    await receive(before, links);
    await editFriend(before, phone.id, { type: "rename", name: "Sister" });
    await editFriend(before, tablet.id, { type: "merge", into: phone.id });
    await editFriend(before, spam.id, { type: "remove" });
    const tab = new Device().openTab();
    await receive(tab, links);
    expect((await restore(tab, await backupOf(before))).corrects).toBe(true);
    for (const own of [tab, before]) await gradeAll(own, async () => {});
    for (const date of [TODAY, day(-1)]) {
      expect(await standingsOfDay(tab, "clock", date)).toMatchObject(
        await standingsOfDay(before, "clock", date),
      );
    }
  });

  test("two backups give the same games and results in either order, and twice over", async () => {
    const other = await veteran("Laptop", [-1], 7);
    await playDaily(other.tab, { moves: 3 });
    await playDaily(other.tab, { date: day(-2), style: 9 });
    await receive(other.tab, old.messages);
    const second = await backupOf(other.tab);
    const found = [];
    for (const order of [
      [backup, second],
      [second, backup],
      [second, backup, second, backup],
    ]) {
      const tab = new Device().openTab();
      for (const text of order) await restore(tab, text);
      found.push(await gamesAndResults(tab));
    }
    expect(found).toEqual([found[0], found[0], found[0]]);
  });

  test("importing a backup again replays nothing", async () => {
    const device = new Device();
    const tab = device.openTab();
    await restore(tab, backup);
    device.calls.length = 0;
    const plan = await new Import(tab).read(sourceOf(backup));
    expect(plan).toMatchObject({
      counts: { add: 0, results: 0, same: 3 },
      corrects: false,
      identity: "same",
    });
    expect(device.calls.filter((call) => /replay|merge_games/.test(call))).toEqual([]);
  });

  test("a game that would be displaced since the plan was shown is asked about", async () => {
    const tab = new Device().openTab();
    const importing = new Import(tab);
    await importing.read(sourceOf(backup));
    await playDaily(tab, { moves: 1 });
    expect(await importing.apply("backup")).toMatchObject({ displaced: [{ date: TODAY }] });
    expect(streakOf(tab)).toBe(0);
    expect([await importing.apply("backup"), streakOf(tab)]).toEqual(["imported", 3]);
  });
});

describe("undoing an import", () => {
  test("puts everything back, also after a reload", async () => {
    const device = new Device();
    const tab = device.openTab();
    await playDaily(tab, { moves: 1 });
    await playDaily(tab, { date: day(-1), style: 9 });
    tab.local.settings.set({ kids: false });
    const before = await backupOf(tab);
    await restore(tab, backup);
    const reloaded = device.openTab();
    await undo(reloaded);
    expect([await backupOf(reloaded), streakOf(reloaded)]).toEqual([before, 0]);
    expect(await lastImport(reloaded)).toBeNull();
  });

  test("keeps what was played and received since", async () => {
    const tab = new Device().openTab();
    const own = (await profileOf(tab)).roster.me;
    await restore(tab, backup);
    await playDaily(tab, { game: "top3" });
    await receive(tab, (await veteran("Ira", [0])).messages);
    await undo(tab);
    const { me, friends } = await everyone(tab);
    expect([me.player, friends.map(({ name }) => name)]).toEqual([own, ["Ira"]]);
    expect(await tab.db.all("games", ({ id }) => id)).toEqual([`daily-top3-${TODAY}`]);
    expect(await standingsOfDay(tab, "top3", TODAY)).toMatchObject([{ me: true }]);
  });

  test("keeps the days of a device that was claimed since", async () => {
    const tab = new Device().openTab();
    await restore(tab, backup);
    const laptop = await veteran("Laptop", [-3, -2, -1, 0], 9);
    await receive(tab, laptop.messages);
    await claim(tab, laptop.id);
    await undo(tab);
    expect([streakOf(tab), await modes(tab)]).toEqual([4, Array(4).fill("daily")]);
  });

  test("leaves no day of a device that goes with it", async () => {
    const [ann, bob] = [await veteran("Ann", [-3]), await veteran("Bob", [-2, -1])];
    await receive(ann.tab, bob.messages);
    const tab = new Device().openTab();
    await restore(tab, await backupOf(ann.tab));
    await claim(tab, bob.id);
    await receive(tab, [await share(ann.tab, await playDaily(ann.tab), "Ann")]);
    expect(streakOf(tab)).toBe(4);
    await undo(tab);
    expect(await modes(tab)).toEqual([]);
    expect(await standingsOfDay(tab, "clock", TODAY)).toMatchObject([{ me: false, name: "Ann" }]);
  });

  test("takes the backup's results too after its device was split off", async () => {
    const { tab } = await veteran("New", [-5]);
    const before = await gamesAndResults(tab);
    await restore(tab, backup, "device");
    await disown(tab, old.id);
    await undo(tab);
    expect(await gamesAndResults(tab)).toEqual(before);
  });

  test("keeps a displaced game's copy when the game that displaced it was played on", async () => {
    const there = new Device();
    there.today = day(-1);
    await playDaily(there.openTab(), { moves: 1 });
    const tab = new Device().openTab();
    await playDaily(tab, { date: day(-1), style: 9 });
    await restore(tab, await backupOf(there.openTab()));
    await playDaily(tab, { date: day(-1) });
    await undo(tab);
    expect(await modes(tab)).toEqual(["daily", "practice"]);
  });
});

describe("a backup large enough to be staged", () => {
  let large: string;
  const hidden = async (device: Device) =>
    (await device.raw("results", (store) => store.count())) +
    (await device.raw("games", (store) => store.count()));
  beforeAll(async () => {
    const { tab } = await veteran(
      "Оля",
      [...Array(80).keys()].map((back) => -back),
    );
    for (const { record } of await tab.db.all("games")) {
      const signed = [2, 3].map((player) =>
        tab.engine.ask("messages.game", {
          record,
          lines: [],
          signing: {
            roster: { me: player, friends: [] },
            nickname: `p${player}`,
            animal: "",
            site: "",
          },
        }),
      );
      await receive(
        tab,
        (await Promise.all(signed)).map(({ text }) => text),
      );
    }
    large = await backupOf(tab);
  });

  test("shows nothing until it is imported, and then all of it", async () => {
    const device = new Device();
    const tab = device.openTab();
    const importing = new Import(tab);
    const progress: number[] = [];
    await importing.read(sourceOf(large), { onProgress: (done) => progress.push(done) });
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(await hidden(device)).toBeGreaterThan(0);
    expect(await gamesAndResults(device.openTab())).toEqual([""]);
    await importing.apply("backup");
    await importing.end();
    expect(await gamesAndResults(device.openTab())).toEqual(large.split("\n").slice(2));
    expect(streakOf(tab)).toBe(80);
  });

  test("leaves nothing behind when it is cancelled", async () => {
    const device = new Device();
    const importing = new Import(device.openTab());
    await importing.read(sourceOf(large));
    const stop = new AbortController();
    const applying = importing.apply("backup", {
      signal: stop.signal,
      onProgress: () => stop.abort(),
    });
    await expect(applying).rejects.toMatchObject({ cause: "cancelled" });
    await importing.end();
    expect(await hidden(device)).toBe(0);
  });

  test("is swept away at a later start if its tab was killed", async () => {
    const device = new Device();
    await new Import(device.openTab()).read(sourceOf(large));
    await startUpkeep(device.openTab());
    expect(await hidden(device)).toBeGreaterThan(0);
    device.today = day(1);
    await startUpkeep(device.openTab());
    expect(await hidden(device)).toBe(0);
  });

  test("fails whole wherever storage fills up", async () => {
    let room = 0;
    for (let imported = false; !imported; room++) {
      const device = new Device();
      const tab = device.openTab();
      const before = await sorted(tab);
      let writes = 0;
      device.onWrite = () => {
        if (writes++ >= room) device.fault = "full";
      };
      const error = await restore(tab, large).then(
        () => undefined,
        (thrown) => thrown,
      );
      [device.onWrite, device.fault, imported] = [undefined, undefined, !error];
      if (imported)
        expect(await gamesAndResults(device.openTab())).toEqual(large.split("\n").slice(2));
      else expect([error.cause, await sorted(device.openTab())]).toEqual(["not_saved", before]);
    }
    expect(room).toBeGreaterThan(5);
  });

  test("notices a move that overwrites one of its staged games", async () => {
    const device = new Device();
    const tab = device.openTab();
    const importing = new Import(tab);
    await importing.read(sourceOf(large));
    const state = await playDaily(new Device().openTab(), { moves: 1 });
    let moving: Promise<unknown> | undefined;
    const { write } = tab.db;
    // The move comes after the last game is staged, just before the import's own transaction.
    tab.db.write = async (given) => {
      moving ??= playDaily(device.openTab(), { moves: state.count });
      await moving;
      return write.call(tab.db, given);
    };
    expect(await importing.apply("backup")).toMatchObject({ displaced: [{ date: TODAY }] });
    expect(await importing.apply("backup")).toBe("imported");
    expect([(await openGame(tab, ID))?.to_move, streakOf(tab)]).toEqual([null, 80]);
  });

  test("is ended by an erase", async () => {
    const device = new Device();
    const importing = new Import(device.openTab());
    await importing.read(sourceOf(large));
    await eraseEverything(device.openTab());
    await expect(importing.apply("backup")).rejects.toMatchObject({ cause: "stale" });
  });
});

describe("a backup's text", () => {
  const read = (pieces: string[]) => readBackup(old.tab.engine, { pieces, size: 1 }, {});

  test("may be saved again by an editor, and come in any pieces", async () => {
    const resaved = `\ufeff\r\n${backup.replaceAll("\n", "  \r\n\r\n")}`;
    const whole = await read([resaved]);
    expect(whole.games.map(({ line }) => line)).toEqual([6, 8, 10]);
    expect(await read(resaved.split(/(?<=\r)|(?=kind)/))).toEqual(whole);
    expect((await read([backup.replaceAll("\n", "\r")])).results).toHaveLength(3);
  });

  const utf16 = (text: string) => Buffer.from(text, "utf16le");
  const MARKED = {
    "UTF-8": (text: string) => Buffer.from(`\ufeff${text}`),
    "UTF-16LE": (text: string) => utf16(`\ufeff${text}`),
    "UTF-16BE": (text: string) => utf16(`\ufeff${text}`).swap16(),
  };
  const UNMARKED = { "UTF-16LE": utf16, "UTF-16BE": (text: string) => utf16(text).swap16() };
  const named = (name: string) =>
    backup.replace('"settings":{', `"settings":{"name":"${name}",`).replaceAll("\n", " \r\n\r\n");
  const open = async (bytes: Buffer<ArrayBuffer>) => {
    const file = new Blob([bytes]);
    expect(await kindOfFile(old.tab, file)).toBe("backup");
    return readBackup(old.tab.engine, { pieces: textPieces(file), size: file.size }, {});
  };

  test.each(Object.entries(MARKED))("opens in %s with a byte order mark", async (_, saved) => {
    const file = await open(saved(named("Оля 😊")));
    expect(file.profile?.settings.name).toBe("Оля 😊");
    expect(file).toEqual(await read([named("Оля 😊")]));
  });

  test.each(Object.entries(UNMARKED))(
    "opens in %s without one, as we write it",
    async (_, saved) => {
      const text = named("\\u041e\\u043b\\u044f");
      const file = await open(saved(text));
      expect(file.profile?.settings.name).toBe("Оля");
      expect(file).toEqual(await read([text]));
      expect(
        await read(
          saved(text)
            .toString()
            .split(/(?<=\r\0?)/),
        ),
      ).toEqual(file);
      await expect(open(saved(named("Оля")))).rejects.toMatchObject({ cause: "damaged", line: 3 });
    },
  );

  test("names the line that is bad", async () => {
    const cut = backup.slice(0, backup.lastIndexOf("{"));
    await expect(read([cut])).rejects.toMatchObject({ cause: "cut", line: 7 });
    await expect(read([backup, "[".repeat(3000)])).rejects.toMatchObject({
      cause: "too_deep",
      line: 9,
    });
    await expect(read([])).rejects.toMatchObject({ cause: "damaged", line: 1 });
  });

  test("has no limit on its size", async () => {
    const device = new Device();
    await playDaily(device.openTab(), { moves: 1 });
    const record = "x".repeat(13_000_000);
    for (const id of "abcd") await device.raw("games", (store) => store.put({ id, record }));
    const text = await backupOf(device.openTab());
    expect(text.length).toBeGreaterThan(50_000_000);
    expect((await restore(new Device().openTab(), text)).counts).toMatchObject({
      add: 1,
      unread: 4,
    });
  });
});

test("a day that the old phone shares after the restore counts too", async () => {
  const tab = new Device().openTab();
  await restore(tab, backup);
  old.device.today = day(1);
  const later = await share(old.tab, await playDaily(old.tab), "Оля");
  expect((await receive(tab, [later])).restoredDays).toBe(1);
});
