import { describe, expect, test } from "vitest";
import { day, TODAY } from "../../testing/device";
import { codeOf, forged, postscriptOf } from "../../testing/forging";
import { movesOf, Phone } from "../../testing/phone";
import { known } from "../derived/known";
import { allReceipts, takeBack } from "../facts/receipts";
import { say } from "../people";
import { readFiles } from "./reading";
import { receive } from "./receiving";

const questions = async ({ tab }: Phone) => (await known(tab)).roster.questions;

describe("a link with the reader's own id", () => {
  test.each([TODAY, day(-3)])("leaves the unplayed daily of %s", async (date) => {
    const bob = new Phone("Bob");
    await bob.open(codeOf(date, await bob.id(), "Bob"));
    expect(await bob.moves(date)).toBeNull();
    expect(await bob.table(date)).toEqual([]);
    expect(await bob.streak()).toBe(0);
  });

  test("leaves a daily in progress, and its question names that game", async () => {
    const bob = new Phone("Bob");
    const begun = await bob.play({ moves: 3 });
    await bob.open(codeOf(TODAY, await bob.id(), "Bob"));
    expect(await bob.moves()).toBe(movesOf(begun));
    expect((await bob.ownQuestion()).changes).toMatchObject([{ effect: "dropped", date: TODAY }]);
    const played = await bob.play({ style: 7 });
    expect(await bob.reload().moves()).toBe(movesOf(played));
  });

  test("marks no game as hinted", async () => {
    const bob = new Phone("Bob");
    const { record } = await bob.play();
    const signed = `SharedGame(read_record(${JSON.stringify(record)}).game, "${TODAY}", ${await bob.id()}, hinted=True)`;
    await bob.open(forged(`write_code(${signed})`));
    expect(await bob.table()).toEqual(["You"]);
  });

  test("counts after a yes, which goes with its receipt", async () => {
    const bob = new Phone("Bob");
    const [before, link] = [await bob.backup(), codeOf(TODAY, await bob.id(), "Bob")];
    const { receipt } = await bob.open(link);
    await bob.agree(receipt);
    expect([await bob.table(), await bob.streak()]).toEqual([["You"], 1]);
    await takeBack(bob.tab, receipt ?? "");
    expect(await bob.backup()).toBe(before);
    await bob.open(link);
    expect(await bob.moves()).toBeNull();
  });

  test("is not asked about again after a no, until that is undone", async () => {
    const bob = new Phone("Bob");
    await bob.open(codeOf(TODAY, await bob.id(), "Bob"));
    const at = await say(bob.tab, { kind: "ignore", text: (await bob.ownQuestion()).codes[0] });
    await bob.open(codeOf(TODAY, await bob.id(), "Under another name"));
    expect((await bob.ownQuestion()).changes).toEqual([]);
    await bob.undo(at);
    expect((await bob.ownQuestion()).changes).toMatchObject([{ effect: "taken" }]);
  });

  test("takes nothing after a yes to another, even with the clock set back", async () => {
    const bob = new Phone("Bob");
    await bob.open(codeOf(day(-5), await bob.id(), "Bob"));
    await bob.agree();
    bob.device.today = day(-2);
    await bob.open(codeOf(day(-2), await bob.id(), "Bob"));
    expect(await bob.moves(day(-2))).toBeNull();
  });

  test("is nothing new if it is the player's own message", async () => {
    const bob = await Phone.veteran("Bob", [0]);
    expect((await bob.paste(bob.chat)).receipt).toBeNull();
  });
});

describe("a wrong merge", () => {
  async function family(catsName = "Cat") {
    const [cat, dan] = [await Phone.veteran(catsName, [0], 4), await Phone.veteran("Dan", [0], 8)];
    const [bob, reader] = [await Phone.veteran("Bob", [0]), new Phone("Eve")];
    const chat = [dan.chat, cat.chat, bob.chat].join("\n");
    for (const phone of [bob, reader]) await phone.paste(chat);
    const at = await bob.merge(catsName, "Dan");
    return { bob, reader, chat, at, wrong: await bob.postTable() };
  }

  test("hides nobody on a reader's phone, who is asked", async () => {
    const { reader, wrong } = await family();
    await reader.open(wrong);
    expect(await reader.table()).toEqual(["Bob", "Cat", "Dan"]);
    const [question] = await questions(reader);
    await say(reader.tab, { kind: "distinct", devices: question?.people });
    await reader.open(wrong);
    expect(await questions(reader)).toEqual([]);
  });

  test("leaves Cat in the reader's table after the corrected one", async () => {
    const { bob, reader, at, wrong } = await family();
    await bob.undo(at);
    for (const link of [wrong, await bob.postTable()]) await reader.open(link);
    expect(await reader.table()).toEqual(["Bob", "Cat", "Dan"]);
  });

  test.each(["wrong, then corrected", "corrected, then wrong"])(
    "of somebody without a name is mended by the corrected table: %s",
    async (order) => {
      const { bob, reader, at, wrong } = await family("");
      await bob.undo(at);
      const links = [wrong, await bob.postTable()];
      for (const link of order.startsWith("wrong") ? links : links.reverse())
        await reader.open(link);
      expect(await reader.table()).toEqual(["", "Bob", "Dan"]);
    },
  );

  test("is not repeated by pasting the chat after it was undone", async () => {
    const { bob, chat, at, wrong } = await family();
    await bob.undo(at);
    const newcomer = new Phone("Fay");
    const whole = [chat, wrong, await bob.postTable()].join("\n");
    for (const phone of [bob, newcomer]) await phone.paste(whole);
    expect(await newcomer.friends()).toEqual(["Bob", "Cat", "Dan"]);
    expect(await bob.friends()).toEqual(["Cat", "Dan"]);
    expect([await questions(bob), await questions(newcomer)]).toEqual([[], []]);
  });

  test("does not come back through the table of a friend who had heard it", async () => {
    const { bob, reader, at, wrong } = await family("");
    await reader.open(wrong);
    const repost = await reader.postTable();
    await bob.undo(at);
    const chat = [wrong, repost, await bob.postTable()].join("\n");
    const newcomer = new Phone("Fay");
    await newcomer.open(await bob.postTable());
    for (const phone of [bob, reader, newcomer]) {
      await phone.paste(chat);
      expect(await phone.table()).toHaveLength(3);
    }
  });

  test("that the player has undone is repeated by nobody's link", async () => {
    const { bob, reader, at } = await family("");
    await reader.merge("", "Dan");
    await bob.undo(at);
    await bob.open(await reader.postTable());
    expect(await bob.table()).toHaveLength(3);
  });

  test("gives way to a later no on another of the player's phones", async () => {
    const { bob, chat } = await family();
    const tablet = new Phone();
    await tablet.paste(chat);
    const devices = [(await tablet.person("Dan")).person, (await tablet.person("Cat")).person];
    await say(tablet.tab, { kind: "distinct", devices });
    await tablet.restore(await bob.backup());
    expect(await tablet.friends()).toEqual(["Cat", "Dan"]);
  });

  test("in a removed person's link hides no friend, and brings no stranger", async () => {
    const reader = new Phone("Eve");
    await reader.paste(codeOf(TODAY, 1, "Spam"), codeOf(TODAY, 2, "Cat"), codeOf(TODAY, 3, ""));
    await reader.say("remove", "Spam");
    await reader.open(
      codeOf(TODAY, 1, "Spam") + codeOf(TODAY, 4, "Bot") + postscriptOf([1, 2], [2, 3]),
    );
    expect(await reader.table()).toEqual(["", "Cat"]);
    expect(await questions(reader)).toEqual([]);
  });
});

describe("a wrong claim", () => {
  async function claimed() {
    // Cat has posted before, so her friends know her id.
    const [bob, cat] = [await Phone.veteran("Bob", [0]), await Phone.veteran("Cat", [-1])];
    await cat.open(bob.chat);
    await cat.claim("Bob");
    return { bob, cat, message: await cat.post({ id: `daily-clock-${TODAY}` }) };
  }

  test("posts the other's game under his id, so her own ranks later", async () => {
    const { bob, cat, message } = await claimed();
    await cat.disown(await bob.id());
    const own = await cat.play({ style: 9 });
    const reader = new Phone("Eve");
    await reader.paste(bob.chat, message, await cat.post(own));
    expect(await reader.table()).toEqual(["Bob", "Cat"]);
    const [row] = await reader.rows().then((rows) => rows.filter(({ name }) => name === "Cat"));
    expect(row).toMatchObject({ result: own.results[0], unranked: null });
  });

  test("leaves her place free for a reader who has only her messages", async () => {
    const { bob, cat, message } = await claimed();
    await cat.disown(await bob.id());
    const own = await cat.play({ style: 9 });
    const reader = new Phone("Eve");
    await reader.paste(message, await cat.post(own));
    expect(await reader.rows()).toContainEqual(
      expect.objectContaining({ name: "Cat", result: own.results[0], unranked: null }),
    );
  });

  test("is not made again by pasting the chat after the split", async () => {
    const { bob, cat, message } = await claimed();
    await cat.disown(await bob.id());
    await cat.paste(`${bob.chat}\n${message}`);
    expect(await cat.moves()).toBeNull();
    expect(await cat.table()).toEqual(["Bob"]);
  });

  test("goes with the link that offered it, also on the phones of those who had heard it", async () => {
    const [bob, cat, reader] = [await Phone.veteran("Bob", [-1]), new Phone("Bob"), new Phone()];
    const before = await cat.backup();
    const { receipt } = await cat.open(bob.chat);
    await cat.claim("Bob", receipt);
    const own = await cat.play();
    await reader.paste(bob.chat, await cat.post(own));
    expect(await reader.friends()).toHaveLength(1);
    await takeBack(cat.tab, receipt ?? "");
    expect((await cat.backup()).split("\n")).toHaveLength(before.split("\n").length + 1);
    await reader.open(await cat.post(own));
    expect(await reader.friends()).toHaveLength(2);
  });

  test("gives back the game that it displaced", async () => {
    const [bob, cat] = [await Phone.veteran("Bob", [-1, 0]), new Phone("Cat")];
    const begun = await cat.play({ moves: 4 });
    await cat.paste(bob.chat);
    const id = await cat.id();
    expect((await cat.claim("Bob")).changes.map(({ effect }) => effect)).toEqual([
      "taken",
      "dropped",
    ]);
    expect([await cat.streak(), await cat.unfinished(), await cat.id()]).toEqual([2, [], id]);
    await cat.reload().disown(await bob.id());
    expect([await cat.streak(), await cat.unfinished()]).toEqual([0, [begun.id]]);
    expect(await cat.moves()).toBe(movesOf(begun));
  });
});

test("ten people who play in the terminal are ten people", async () => {
  const names = [..."ABCDEFGHIJ"];
  const reader = new Phone("Eve");
  await reader.paste(
    forged(`*(daily_code("clock", "${TODAY}", nickname=n) for n in "ABCDEFGHIJ")`),
  );
  expect(await reader.table()).toEqual(names);
  const other = new Phone("Fay");
  await other.open(await reader.postTable());
  expect(await other.table()).toEqual(names);
});

test("a result dated after tomorrow is refused by name, and renames nobody", async () => {
  const reader = new Phone("Eve");
  await reader.paste(codeOf(TODAY, 7, "Bob"), codeOf(day(1), 8, "East"));
  const outcome = await reader.open(codeOf(day(30), 7, "Fool") + codeOf(day(2), 9, "Early"));
  expect(await reader.friends()).toEqual(["Bob", "East"]);
  expect(outcome.plan.arrival.tooEarly.map(({ nickname }) => nickname)).toEqual(["Fool", "Early"]);
  expect(outcome.receipt).toBeNull();
});

test.each([
  [50, false],
  [51, true],
])("a link with %i new people asks first: %s", async (count, asks) => {
  const reader = new Phone("Eve");
  const link = forged(
    `"".join(daily_code("clock", "${TODAY}", player=n + 1) for n in range(${count}))`,
  );
  const { plan } = await reader.open(link);
  expect(await reader.table()).toHaveLength(asks ? 0 : count);
  await receive(reader.tab, plan.arrival, plan);
  expect(await reader.table()).toHaveLength(count);
});

describe("a receipt", () => {
  test("of a link or a paste can be taken back after later ones", async () => {
    const reader = new Phone("Eve");
    const link = await reader.open(codeOf(TODAY, 1, "Ann"));
    const chat = await reader.paste(codeOf(TODAY, 1, "Ann"), codeOf(TODAY, 2, "Bob"));
    await reader.open(codeOf(TODAY, 3, "Cat"));
    expect((await allReceipts(reader.tab)).map(({ results }) => results)).toEqual([1, 1, 1]);
    await takeBack(reader.reload().tab, link.receipt ?? "");
    expect(await reader.table()).toEqual(["Bob", "Cat"]);
    await takeBack(reader.tab, chat.receipt ?? "");
    expect([await reader.table(), await reader.friends()]).toEqual([["Cat"], ["Cat"]]);
  });

  test("loses a deleted result for good, until that is undone", async () => {
    const reader = new Phone("Eve");
    const code = codeOf(TODAY, 1, "Ann");
    await reader.paste(code, codeOf(TODAY, 2, "Bob"));
    const at = await say(reader.tab, { kind: "ignore", text: code });
    await reader.open(code);
    expect([await reader.table(), await reader.friends()]).toEqual([["Bob"], ["Bob"]]);
    await reader.undo(at);
    expect(await reader.table()).toEqual(["Ann", "Bob"]);
  });

  test("is made once when two tabs open one link, and neither loses a friend", async () => {
    const one = new Phone("Eve");
    const other = new Phone("", one.device);
    const [ann, bob] = [codeOf(TODAY, 1, "Ann"), codeOf(TODAY, 2, "Bob")];
    await Promise.all([one.open(ann), other.open(ann), other.open(bob)]);
    expect(await allReceipts(one.tab)).toHaveLength(2);
    expect(await one.table()).toEqual(["Ann", "Bob"]);
    expect(await one.id()).toBe(await other.id());
  });

  test("is held while storage is full, and saved once there is room", async () => {
    const reader = new Phone("Eve");
    reader.device.fault = "full";
    await reader.open(codeOf(TODAY, 1, "Ann"));
    expect([await reader.table(), reader.tab.db.unsaved.value]).toEqual([["Ann"], true]);
    reader.device.fault = undefined;
    await reader.device.runTimers();
    expect(await reader.reload().table()).toEqual(["Ann"]);
  });

  test("is not made of a reading that was cancelled", async () => {
    const { tab } = new Phone("Eve");
    const reading = readFiles(tab, [new Blob([codeOf(TODAY, 1, "Ann")])], {
      signal: AbortSignal.abort(),
    });
    await expect(reading).rejects.toMatchObject({ cause: "cancelled" });
    expect(await allReceipts(tab)).toEqual([]);
  });
});

test("an old link does not bring back an old nickname", async () => {
  const reader = new Phone("Eve");
  await reader.open(codeOf(TODAY, 1, "New"));
  await reader.open(codeOf(day(-1), 1, "Old"));
  expect(await reader.friends()).toEqual(["New"]);
});
