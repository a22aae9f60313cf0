import { describe, expect, test } from "vitest";
import { day, TODAY } from "../../testing/device";
import { codeOf, forged } from "../../testing/forging";
import { movesOf, Phone } from "../../testing/phone";
import { allMissed, noteAnswer } from "../facts/missed";
import { allReceipts, takeBack } from "../facts/receipts";
import { openGame, saveMove } from "../games";
import { eraseEverything } from "./exporting";
import { receive } from "./receiving";

async function anna() {
  const phone = await Phone.veteran("Anna", [-2, -1, 0]);
  await phone.paste(codeOf(TODAY, 1, "Bob"), codeOf(TODAY, 2, "Cat"));
  phone.tab.local.settings.set({ theme: "light" });
  return phone;
}

const permutations = <Item>(items: Item[]): Item[][] =>
  items.length < 2
    ? [items]
    : items.flatMap((item) =>
        permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
      );

describe("two copies of a game", () => {
  test("a finished day beats one move, and the plan names the game that gives way", async () => {
    const [old, phone] = [await anna(), new Phone()];
    await phone.play({ moves: 1 });
    const { plan } = await phone.restore(await old.backup());
    expect(plan.changes).toMatchObject([{ effect: "dropped", date: TODAY, finished: false }]);
    expect([await phone.moves(), await phone.unfinished()]).toEqual([await old.moves(), []]);
  });

  test("an on-time day beats a late one, which is named and stays as practice", async () => {
    const [old, phone] = [await anna(), new Phone()];
    const late = await phone.play({ date: day(-1), style: 9 });
    const { plan } = await phone.restore(await old.backup());
    expect(plan.changes).toContainEqual(
      expect.objectContaining({ effect: "kept", result: late.results[0] }),
    );
    const practice = (await phone.records()).filter((record) => record.includes('"practice"'));
    expect(practice.map((record) => movesOf({ record }))).toEqual([movesOf(late)]);
  });

  test("three copies give the same games in any order", async () => {
    const [hinted, best] = [new Phone("A"), new Phone("C")];
    // The hinted start was begun after a longer one, and before the game that counts.
    [hinted.device.today, best.device.today] = [day(-1), day(-1)];
    await hinted.play({ moves: 2, hint: true });
    best.device.ticks += 10_000;
    await best.play({ style: 9 });
    const other = new Phone("D");
    other.device.today = day(-1);
    other.device.ticks = 0;
    await other.play({ moves: 5, style: 30 });
    const backups = await Promise.all([hinted, other, best].map((phone) => phone.backup()));
    const histories = new Set<string>();
    for (const order of permutations(backups)) {
      const phone = new Phone();
      for (const backup of order) await phone.restore(backup);
      histories.add((await phone.records()).join("\n"));
    }
    expect([...histories]).toEqual([expect.stringContaining('"hinted":true')]);
  });

  test("a game that was begun at noon UTC is no restored day", async () => {
    const [early, noon, phone] = [new Phone("A"), new Phone("B"), new Phone()];
    noon.device.ticks = -36_001;
    const first = await noon.play({ style: 9 });
    expect(JSON.parse(first.record).started).toBe(Date.parse(`${TODAY}T12:00Z`));
    await early.play();
    for (const source of [early, noon]) await phone.restore(await source.backup());
    expect(await phone.moves()).toBe(movesOf(first));
  });

  test("a game that would be displaced since the plan was shown is asked about", async () => {
    const phone = new Phone();
    const { plan } = await phone.paste(await (await anna()).backup());
    const begun = await phone.play({ moves: 2 });
    expect(await receive(phone.tab, plan.arrival, plan)).toMatchObject({
      asks: true,
      receipt: null,
    });
    expect(await phone.moves()).toBe(movesOf(begun));
  });

  test("a received game that was continued here stays when its receipt is taken back", async () => {
    const [old, phone] = [new Phone("Anna"), new Phone()];
    await old.play({ moves: 4 });
    const { receipt } = await phone.restore(await old.backup());
    const continued = await phone.play({ moves: 1 });
    await takeBack(phone.tab, receipt ?? "");
    expect([await phone.moves(), await phone.unfinished()]).toEqual([
      movesOf(continued),
      [continued.id],
    ]);
  });

  test("going on with a received game keeps the finished one that it displaced", async () => {
    const [old, phone] = [new Phone("Anna"), new Phone()];
    old.device.today = day(-1);
    await old.play({ moves: 2 });
    const late = await phone.play({ date: day(-1), style: 9 });
    await phone.restore(await old.backup());
    await phone.play({ date: day(-1) });
    expect((await phone.records()).map((record) => movesOf({ record }))).toContain(movesOf(late));
  });

  test("an undo with real dice is not outranked by the backup's longer copy", async () => {
    const [old, phone] = [new Phone("Anna"), new Phone()];
    const seats = [{ name: "", bot: null, head_start: 0 }];
    const setup = { variant: "clock" as const, seats, format: null, seed: null, real_dice: true };
    const given = { setup, with_roll_off: false, id: "real", ...old.tab.clock() };
    let { state } = await old.tab.engine.ask("play.new_game", given);
    for (const move of ["5", "6"])
      state = await old.tab.engine.ask("play.move", { record: state.record, move });
    await saveMove(old.tab, state, null, 0);
    await phone.restore(await old.backup());
    const undone = await phone.tab.engine.ask("play.undo", { record: state.record });
    expect(await saveMove(phone.tab, undone, state.record, 0)).toBe(true);
    expect((await openGame(phone.tab, "real"))?.count).toBe(1);
  });
});

describe("a backup", () => {
  test("goes through export, erase and import unchanged", async () => {
    const phone = await anna();
    await phone.say("name", "Bob", "Bobby");
    await phone.playFree("free", "d", { moves: 3 });
    const backup = await phone.backup();
    await eraseEverything(phone.tab);
    await phone.restore(backup);
    expect(await phone.backup()).toBe(backup);
    expect((await phone.restore(backup)).receipt).toBeNull();
  });

  test("has the missed positions, which outlast localStorage", async () => {
    const [old, phone] = [await anna(), new Phone()];
    const { puzzle } = await old.tab.engine.ask("teaching.to_practise", {
      game: "clock",
      idea: "stopping",
      seed: "1",
      mistakes: [],
      due: [],
      asked: [],
    });
    await noteAnswer(old.tab, puzzle, false);
    old.device.storage.clear();
    await phone.restore(await old.reload().backup());
    expect(await allMissed(phone.tab)).toEqual([{ puzzle, due: day(3) }]);
  });

  test("gives its id only to a phone that has played nothing", async () => {
    const [old, fresh, used] = [await anna(), new Phone(), await Phone.veteran("Tab", [-5])];
    const id = await used.id();
    for (const phone of [fresh, used]) await phone.restore(await old.backup());
    expect([await fresh.id(), await used.id()]).toEqual([await old.id(), id]);
    const reader = new Phone();
    const { plan } = await reader.open(await used.post({ id: `daily-clock-${TODAY}` }));
    expect(plan.arrival.posted).toMatchObject([{ device: await old.id(), nickname: "Tab" }]);
  });

  test("brings a friend who was restored or renamed again, in either order", async () => {
    const old = await anna();
    await old.say("remove", "Cat");
    await old.say("name", "Bob", "Bobby");
    const earlier = await old.backup();
    await old.say("restore", "Cat");
    await old.say("name", "Bobby", "Robert");
    for (const order of permutations([earlier, await old.backup()])) {
      const phone = new Phone();
      for (const backup of order) await phone.restore(backup);
      expect(await phone.table()).toEqual(["Cat", "Robert", "You"]);
    }
  });

  test("brings its settings after a claim, and leaves those chosen here", async () => {
    const [old, phone] = [await anna(), new Phone()];
    old.tab.local.settings.set({ animal: "bear" });
    await phone.paste(old.chat);
    await phone.claim("Anna");
    await phone.playFree("free", "d");
    // The animal that came with the random id would not count as chosen.
    const animal = phone.tab.local.settings.value.animal === "frog" ? "pig" : "frog";
    phone.tab.local.settings.set({ animal });
    await phone.restore(await old.backup());
    expect(phone.tab.local.settings.value).toMatchObject({ theme: "light", animal });
  });

  test("has a plan that counts each of its games once", async () => {
    // The laptop played two of Anna's days too, so the file also has its codes for them.
    const [old, laptop] = [await anna(), await Phone.veteran("Laptop", [-2, -1], 9)];
    await old.paste(laptop.chat);
    await old.claim("Laptop");
    const backup = await old.backup();
    const { plan } = await new Phone().paste(backup);
    expect(plan.fates).toHaveLength(backup.split('"kind":"game"').length - 1);
  });

  test("names a finished day that it displaces, also one that came from a code", async () => {
    const [old, laptop, phone] = [
      await anna(),
      await Phone.veteran("Laptop", [-1], 9),
      new Phone(),
    ];
    await phone.paste(laptop.chat);
    await phone.claim("Laptop");
    const { plan } = await phone.paste(await old.backup());
    expect(plan.changes).toContainEqual(expect.objectContaining({ effect: "kept", date: day(-1) }));
  });

  test("lets no device that it brings displace a finished day unnamed", async () => {
    const [old, phone] = [new Phone("Anna"), new Phone()];
    const laptop = await Phone.veteran("Laptop", [-2, -1]);
    const late = await old.play({ date: day(-1), style: 9 });
    await phone.paste(await old.post(late), laptop.chat);
    await phone.claim("Anna");
    // The backup knows the laptop, but only this phone has its on-time game of that day.
    await old.paste(laptop.messages[0] ?? "");
    await old.claim("Laptop");
    const { plan } = await phone.restore(await old.backup());
    const named = plan.changes.some(({ date }) => date === day(-1));
    expect({ named, moves: await phone.moves(day(-1)) }).toEqual({
      named: false,
      moves: movesOf(late),
    });
    expect((await phone.ownQuestion()).changes).toContainEqual(
      expect.objectContaining({ effect: "kept", date: day(-1), result: late.results[0] }),
    );
  });

  test("is taken back whole after later imports, with its id and settings", async () => {
    const [old, phone] = [await anna(), new Phone("Eve")];
    await phone.open(codeOf(TODAY, 9, "Fay"));
    const before = await phone.backup();
    const first = await phone.restore(await old.backup());
    const second = await phone.restore(await (await Phone.veteran("", [-7])).backup());
    await takeBack(phone.reload().tab, first.receipt ?? "");
    expect([await phone.moves(), await phone.friends()]).toEqual([null, ["Fay"]]);
    await takeBack(phone.tab, second.receipt ?? "");
    expect([await phone.backup(), await allReceipts(phone.tab)]).toMatchObject([
      before,
      [{ source: "link" }],
    ]);
  });

  test("leaves its id on the games that were played under it", async () => {
    const [old, phone] = [await anna(), new Phone("Zed")];
    const { receipt } = await phone.restore(await old.backup());
    const game = await phone.play({ game: "top3" });
    const message = await phone.post(game);
    await takeBack(phone.tab, receipt ?? "");
    await phone.paste(message);
    const { plan } = await new Phone().open(await phone.post(game));
    expect([await phone.friends(), plan.arrival.posted[0]?.device]).toEqual([[], await old.id()]);
  });

  test("names tomorrow's daily, which could still be played here", async () => {
    const { plan } = await new Phone().paste(await (await Phone.veteran("East", [-1, 1])).backup());
    expect(plan.changes).toMatchObject([{ effect: "taken", date: day(1) }]);
  });

  test("fails whole with storage full", async () => {
    const [backup, phone] = [await (await anna()).backup(), new Phone("Eve")];
    const before = await phone.backup();
    phone.device.fault = "full";
    await expect(phone.restore(backup)).rejects.toMatchObject({ cause: "not_saved" });
    expect(await phone.backup()).toBe(before);
  });
});

describe("a backup's file", () => {
  const bytes = (expression: string) =>
    new Blob([Buffer.from(forged(`(${expression}).hex()`), "hex")]);
  const quoted = JSON.stringify;
  const FORMS: Record<string, (text: string) => (string | Blob)[]> = {
    zipped: (text) => [bytes(`zipped({"backup.jsonl": ${quoted(text)}})`)],
    "attached to a mail": (text) => [
      bytes(`mailed("Here", attached={"backup.jsonl": ${quoted(text)}.encode()})`),
    ],
    "shared with a title": (text) => ["diceoclock-2027-01-10", text],
    "shared as text, with a title on its first line": (text) => [`My backup: ${text}`],
    "under a title line": (text) => [`Dice backup\n\n${text}\nSent from my phone`],
    "quoted in a reply": (text) => [text.replace(/^/gm, "> ")],
    "with CRLF and blank lines": (text) => [`\ufeff${text.replaceAll("\n", "\r\n\r\n")}`],
    "in UTF-16": (text) => [new Blob([Buffer.from(`\ufeff${text}`, "utf16le")])],
    "in UTF-16 with no mark": (text) => [
      new Blob([Buffer.from(text.replaceAll("\n", "\r\n"), "utf16le")]),
    ],
    "in big-endian UTF-16 with no mark": (text) => [
      new Blob([Buffer.from(text, "utf16le").swap16()]),
    ],
  };

  test.each(Object.entries(FORMS))("is restored %s", async (_, form) => {
    const [backup, phone] = [await (await anna()).backup(), new Phone()];
    const { plan } = await phone.restore(...form(backup));
    expect([await phone.streak(), await phone.friends()]).toEqual([3, ["Bob", "Cat"]]);
    expect([await phone.backup(), plan.arrival.problems]).toEqual([backup, []]);
  });

  test("offers its good lines, and names the damaged and the missing", async () => {
    const lines = (await (await anna()).backup()).trim().split("\n");
    const bad = lines.findIndex((line) => line.includes(`daily-clock-${day(-2)}`));
    lines[bad] = lines[bad]?.replace('"moves":"', '"moves":"13 ') ?? "";
    const phone = new Phone();
    const { plan } = await phone.restore(lines.slice(0, -1).join("\n"));
    expect([await phone.streak(), await phone.friends()]).toEqual([2, ["Bob"]]);
    expect(plan.arrival.problems).toEqual([
      { line: bad + 1, cause: "damaged" },
      { line: lines.length - 1, cause: "cut" },
    ]);
  });

  test("offers its good lines if one in the middle is damaged", async () => {
    const lines = (await (await anna()).backup()).split("\n");
    const bad = lines.findIndex((line) => line.includes(`daily-clock-${day(-2)}`));
    lines[bad] = lines[bad]?.slice(0, 60) ?? "";
    const phone = new Phone();
    const { plan } = await phone.restore(lines.join("\n"));
    expect([await phone.streak(), await phone.friends()]).toEqual([2, ["Bob", "Cat"]]);
    expect(plan.arrival.problems).toEqual([{ line: bad + 1, cause: "damaged" }]);
  });

  test("of a later release is refused", async () => {
    const newer = (await (await anna()).backup()).replace(/"version":\d+/, '"version":99');
    await expect(new Phone().paste(newer)).rejects.toMatchObject({ cause: "newer" });
  });
});
