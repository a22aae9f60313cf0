import { expect, test } from "vitest";
import { backupOf, Device, playDaily, restore, share, veteran } from "../testing/device";
import type { Data } from "./data";
import { eraseEverything } from "./exporting";
import { editFriend } from "./friends";
import { gradeAll } from "./grading";
import { allTimeTable, prepareTotals, rivalryWith } from "./periods";
import { receive } from "./receiving";

/** In a block that is over, and so comes from the cache. */
const LONG_AGO = [-50, -49, -48];

async function table(tab: Data) {
  const { rows } = await allTimeTable(tab, "clock");
  return rows.map((row) => [row.me ? "me" : row.name, row.played]).sort();
}

async function league() {
  const [me, ira] = [await veteran("", LONG_AGO, 9), await veteran("Ira", LONG_AGO)];
  await receive(me.tab, ira.messages.slice(0, 2));
  await prepareTotals(me.tab);
  return { ...me, ira };
}

test("totals of the past are added up once", async () => {
  const { device } = await league();
  device.calls.length = 0;
  expect(await table(device.openTab())).toEqual([
    ["Ira", 2],
    ["me", 3],
  ]);
  expect(device.calls).not.toContain("league.totals");
});

test("all time follows an old result from another tab, a removal, a merge and an erase", async () => {
  const { device, tab, ira } = await league();
  await receive(device.openTab(), ira.messages);
  expect(await table(tab)).toContainEqual(["Ira", 3]);
  await editFriend(tab, ira.id, { type: "remove" });
  expect(await table(tab)).toEqual([["me", 3]]);
  await editFriend(tab, ira.id, { type: "bring_back" });
  const tablet = await veteran("Ira", [-47]);
  await receive(tab, tablet.messages);
  expect(await table(tab)).toHaveLength(3);
  await editFriend(tab, tablet.id, { type: "merge", into: ira.id });
  expect(await table(tab)).toContainEqual(["Ira", 4]);
  await eraseEverything(tab);
  expect(await table(tab)).toEqual([]);
});

test("all time follows a backup", async () => {
  const { tab, ira } = await league();
  const other = new Device().openTab();
  await receive(other, ira.messages);
  await restore(tab, await backupOf(other), "device");
  expect(await table(tab)).toContainEqual(["Ira", 3]);
});

test("skills join the totals once they are graded, and nothing is graded twice", async () => {
  const { device, tab, ira } = await league();
  expect((await allTimeTable(tab, "clock")).graded).toBe(false);
  await gradeAll(tab, (block) => prepareTotals(tab, block));
  const { rows, graded } = await allTimeTable(tab, "clock");
  expect([graded, rows.map(({ skill }) => typeof skill)]).toEqual([true, ["number", "number"]]);
  const { tally, skills } = await rivalryWith(tab, "clock", ira.id);
  expect([tally.won + tally.drawn + tally.lost, skills.length]).toEqual([2, 2]);
  device.calls.length = 0;
  await gradeAll(device.openTab(), async () => {});
  expect(device.calls).not.toContain("league.grade");
});

test("tomorrow's result joins when its day begins", async () => {
  const [east, device] = [new Device(), new Device()];
  east.today = "2027-01-11";
  const [theirs, tab] = [east.openTab(), device.openTab()];
  await receive(tab, [await share(theirs, await playDaily(theirs), "East")]);
  expect(await table(tab)).toEqual([]);
  device.today = east.today;
  expect(await table(tab)).toEqual([["East", 1]]);
});
