import { expect, test } from "vitest";
import type { GameState } from "#generated/contract";
import { TODAY } from "../../testing/device";
import { codeOf, forged } from "../../testing/forging";
import { Phone, soloSetup } from "../../testing/phone";
import { allReceipts } from "../facts/receipts";
import { say } from "../people";

/** Two styles of play on one seed, the better first. */
async function styles(digit: string): Promise<[number, number]> {
  const turnsOf = ({ results }: GameState) => results[0]?.turns ?? 0;
  const tried: [number, number][] = [];
  for (const style of [0, 5, 10, 15]) {
    tried.push([turnsOf(await new Phone().playFree("trial", digit, { style })), style]);
  }
  tried.sort(([a], [b]) => a - b);
  expect(tried[0]?.[0]).toBeLessThan(tried[3]?.[0] ?? 0);
  return [tried[0]?.[1] ?? 0, tried[3]?.[1] ?? 0];
}

/** Ann has challenged Bob, and has won. */
async function rivals() {
  const [ann, bob] = [new Phone("Ann"), new Phone("Bob")];
  const messages: string[] = [];
  const send = async (from: Phone): Promise<void> => {
    messages.push(await from.postSeries());
    await (from === ann ? bob : ann).open(messages.at(-1) ?? "");
  };
  const [good, bad] = await styles("d");
  await ann.challenge("d", { style: good });
  await send(ann);
  await bob.answer({ style: bad });
  await send(bob);
  const leg = async (digit: string, winner: Phone): Promise<void> => {
    const [good, bad] = await styles(digit);
    await bob.revenge(digit, { style: winner === bob ? good : bad });
    await send(bob);
    await ann.answer({ style: winner === ann ? good : bad });
    await send(ann);
  };
  return { ann, bob, messages, send, leg };
}

const shapes = async (phone: Phone) =>
  (await phone.series()).map(({ legs, best_of, sides, wins, challenger }) => ({
    seeds: legs.map((leg) => leg.seed),
    best_of,
    challenger: sides[challenger]?.person,
    wins: Object.fromEntries(sides.map(({ person }, side) => [person, wins[side]])),
  }));

test("messages give the same series twice and in any order, and so does a backup", async () => {
  const { ann, bob, messages, leg } = await rivals();
  await leg("f", bob);
  const expected = await shapes(ann);
  const seeds = [soloSetup("d").seed, soloSetup("f").seed];
  expect(expected).toMatchObject([{ seeds, best_of: 3, challenger: await ann.id() }]);
  await bob.paste(...messages);
  expect(await shapes(bob)).toEqual(expected);
  for (const order of ["0123", "3210", "10231", "3"]) {
    const phone = new Phone();
    for (const place of order) await phone.open(messages[Number(place)] ?? "");
    expect(await shapes(phone), order).toEqual(expected);
  }
  for (const source of [ann, bob]) {
    const phone = new Phone();
    await phone.restore(await source.backup());
    expect(await shapes(phone)).toEqual(expected);
  }
});

test("a finished series waits for no bystander", async () => {
  const { ann, messages, leg } = await rivals();
  await leg("f", ann);
  const bystander = new Phone("Cat");
  await bystander.open(messages.at(-1) ?? "");
  expect(await bystander.waitingSeries()).toBe(0);
});

test("a challenge can be dismissed, and still be answered", async () => {
  const { messages } = await rivals();
  const cat = new Phone("Cat");
  await cat.open(messages[0] ?? "");
  await say(cat.tab, { kind: "dismiss", text: (await cat.latestSeries()).waiting ?? "" });
  await cat.paste(...messages);
  expect(await cat.waitingSeries()).toBe(0);
  await cat.answer();
  expect(await cat.latestSeries()).toMatchObject({
    stage: "finished",
    waiting: expect.any(String),
  });
});

test("a series at 1:1 is open", async () => {
  const { ann, bob, leg } = await rivals();
  await leg("f", bob);
  expect(await ann.latestSeries()).toMatchObject({ wins: [1, 1], winner: null, stage: "open" });
});

test("two revenges that cross stay a best of three, for a bystander too", async () => {
  const { ann, bob, messages, send } = await rivals();
  // Ann wins the game whose seed sorts first, so she has two wins before Bob has his.
  const [[annGood, bobBad], [bobGood, annBad]] = [await styles("1"), await styles("f")];
  await ann.revenge("1", { style: annGood });
  await bob.revenge("f", { style: bobGood });
  const [fromAnn, fromBob] = [await ann.postSeries(), await bob.postSeries()];
  await Promise.all([ann.open(fromBob), bob.open(fromAnn)]);
  await ann.answer({ style: annBad });
  await bob.answer({ style: bobBad });
  await send(ann);
  await send(bob);
  expect(await ann.latestSeries()).toMatchObject({ wins: [2, 1], best_of: 3, winner: 0 });
  const bystander = new Phone("Cat");
  await bystander.open(messages.at(-1) ?? "");
  expect(await bystander.series()).toMatchObject([{ best_of: 3, stage: "finished" }]);
});

test("only its button makes a best of five", async () => {
  const { ann, bob, leg } = await rivals();
  await leg("f", ann);
  expect(await bob.latestSeries()).toMatchObject({ winner: 1, revenge: { best_of: 5 } });
  await leg("1", bob);
  expect(await ann.latestSeries()).toMatchObject({ wins: [2, 1], best_of: 5, stage: "open" });
});

test("an unsent challenge is in the backup, and a sent one stays sent", async () => {
  const ann = new Phone("Ann");
  await ann.challenge("d");
  await ann.postSeries();
  await ann.challenge("f");
  const next = new Phone();
  await next.restore(await ann.backup());
  expect([(await next.series()).length, await next.waitingSeries()]).toEqual([2, 1]);
});

test("the player's own game in an answer is nothing new, and raises no question", async () => {
  const { ann, messages } = await rivals();
  expect((await allReceipts(ann.tab)).map(({ results }) => results)).toEqual([1]);
  expect((await ann.ownQuestion()).changes).toEqual([]);
  // The chat may also come before the backup that has the game.
  const next = new Phone();
  await next.paste(...messages);
  await next.restore(await ann.backup());
  expect((await next.ownQuestion()).changes).toEqual([]);
});

test("a challenge that stands in the chat has been sent", async () => {
  const ann = new Phone("Ann");
  const message = await ann.post(await ann.challenge("d"));
  expect(await ann.waitingSeries()).toBe(1);
  await ann.paste(message);
  expect([await ann.waitingSeries(), (await ann.paste(message)).receipt]).toEqual([0, null]);
});

test("a third person's link changes no series", async () => {
  const { ann, bob, leg } = await rivals();
  await leg("f", ann);
  const chain = `Chain([${await ann.id()}, ${await bob.id()}], ["dddddddd", "ffffffff", "12345678"], 5)`;
  await ann.open(
    codeOf(TODAY, 9, "Dan") + forged(`write_postscript(Postscript([Someone([9])], ${chain}))`),
  );
  expect(await ann.latestSeries()).toMatchObject({ best_of: 3, winner: 0 });
});
