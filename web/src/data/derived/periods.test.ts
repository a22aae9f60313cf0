import { expect, test, vi } from "vitest";
import type { Replayed } from "#generated/contract";
import { day } from "../../testing/device";
import { Phone } from "../../testing/phone";
import { rosterOf } from "../groups";
import { eraseEverything } from "../transfer/exporting";
import { allTimeTable, rivalryWith, weekWinners } from "./periods";
import { catchUp } from "./upkeep";

/** In a block that is over. */
const LONG_AGO = [-50, -49, -48];

const allTime = async ({ tab }: Phone, group: number | null = null) =>
  allTimeTable(tab, await rosterOf(tab, group));

async function table(phone: Phone) {
  const { rows } = await allTime(phone);
  return rows.map((row) => [row.me ? "me" : row.name, row.played]).sort();
}

async function league() {
  const [me, ira] = [await Phone.veteran("", LONG_AGO, 9), await Phone.veteran("Ira", LONG_AGO)];
  await me.paste(...ira.messages.slice(0, 2));
  await catchUp(me.tab);
  return { me, ira };
}

test("nothing is graded or added up twice", async () => {
  const { me, ira } = await league();
  me.device.calls.length = 0;
  await catchUp(me.reload().tab);
  expect(me.device.calls).toEqual([]);
  const { rows, graded } = await allTime(me);
  expect([graded, rows.map(({ score }) => score > 0)]).toEqual([true, [true, true]]);
  expect(me.device.calls).toEqual(["league.all_time"]);
  const { tally, scores } = await rivalryWith(me.tab, await ira.id());
  expect([tally.won + tally.drawn + tally.lost, scores.length]).toEqual([2, 2]);
});

test("all time follows an old result from another tab, a removal, a merge and an erase", async () => {
  const { me, ira } = await league();
  await new Phone("", me.device).paste(ira.chat);
  expect(await table(me)).toContainEqual(["Ira", 3]);
  await me.say("remove", "Ira");
  expect(await table(me)).toEqual([["me", 3]]);
  await me.say("restore", "Ira");
  await me.paste((await Phone.veteran("Tablet", [-47])).chat);
  expect(await table(me)).toHaveLength(3);
  await me.merge("Tablet", "Ira");
  expect(await table(me)).toContainEqual(["Ira", 4]);
  await eraseEverything(me.tab);
  expect(await table(me)).toEqual([]);
});

test("a long table says how far back it has got, until the background has added all", async () => {
  const me = new Phone();
  await me.paste((await Phone.veteran("Ira", [-100, -70, -40, 0])).chat);
  expect(await allTime(me)).toMatchObject({
    rows: [{ played: 2 }],
    counted: { since: "2026-11-02", done: 0.5 },
  });
  await catchUp(me.tab);
  expect(await allTime(me)).toMatchObject({
    rows: [{ played: 4 }],
    counted: null,
  });
});

test("the background grades a watch's days together, whichever blocks they are in", async () => {
  const [me, ira] = [new Phone(), new Phone("Ira")];
  // A watch returns every 24 days.
  const dates = [-96, -95, -72, -71, -48, -47, 0].map((offset) => day(offset));
  for (const date of dates) {
    ira.device.today = date;
    await me.paste(await ira.post(await ira.play({ game: "watch" })));
  }
  const graded: string[] = [];
  const ask = me.tab.engine.ask.bind(me.tab.engine);
  vi.spyOn(me.tab.engine, "ask").mockImplementation(async (call, given) => {
    const answer = await ask(call, given);
    const replays = (call === "league.replay" ? answer : []) as Replayed[];
    graded.push(...replays.filter((own) => own.graded).map((own) => own.variant));
    return answer;
  });
  await catchUp(me.tab);
  const [first, second] = ["watch-gemini", "watch-ferry"];
  expect(graded).toEqual([first, first, first, first, second, second, second]);
  expect(await allTime(me)).toMatchObject({
    rows: [{ played: 7 }],
    graded: true,
  });
});

test("tomorrow's result joins when its day begins", async () => {
  const me = new Phone();
  await me.paste((await Phone.veteran("East", [1])).chat);
  expect(await table(me)).toEqual([]);
  me.device.today = day(1);
  expect(await table(me)).toEqual([["East", 1]]);
});

test("each group has totals of its own, and a change to one leaves the others as they are", async () => {
  const me = new Phone();
  const friends = await Promise.all(
    ["Ann", "Bob", "Cat"].map((name, style) => Phone.veteran(name, [-48, -47, -46], 9 * style)),
  );
  await me.paste(...friends.map(({ chat }) => chat));
  const wins = async (group: number | null) =>
    (await allTime(me, group)).rows.map((row) => [row.name, row.weeks_won, row.days_won]);
  const everyone = await wins(null);
  const [winner = "", ...others] = everyone.map(([name]) => String(name));
  const [alone, rest] = [await me.found("Alone", winner), await me.found("Rest", ...others)];
  await catchUp(me.tab);
  expect(await wins(alone)).toEqual([[winner, 0, 0]]);
  const within = await wins(rest);
  expect(within.map(([name]) => name).sort()).toEqual(others.sort());
  expect(within[0]?.[1]).toBe(1);
  expect(await weekWinners(me.tab, await rosterOf(me.tab, rest), day(-48))).toEqual([
    (await me.person(String(within[0]?.[0]))).person,
  ]);
  expect(await wins(null)).toEqual(everyone);
  await me.found("Pair", winner, others[0] ?? "");
  me.device.calls.length = 0;
  await catchUp(me.tab);
  expect(me.device.calls.filter((call) => call === "league.totals")).toHaveLength(1);
});
