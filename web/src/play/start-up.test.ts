import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import type { GameState } from "#generated/contract";
import { after, CALM, playing } from "../testing/table";
import { MS } from "./timers";

function previewed(...[turns, around, realDice]: Parameters<typeof playing>) {
  const watching = { now: false };
  const failed = signal(false, {
    watched: () => void Object.assign(watching, { now: true }),
    unwatched: () => void Object.assign(watching, { now: false }),
  });
  const engine = { answer(_record = "") {}, refuse() {}, failed, watching };
  const answer = new Promise<GameState>((resolve, reject) => {
    engine.answer = (record = "") => resolve(own.stateOf(record));
    engine.refuse = () => reject(new Error("damaged"));
  });
  const taps = { waiting: 0, lost: 0 };
  const own = playing(turns, around, realDice, {
    answer,
    failed,
    onWaiting: (waiting) => Object.assign(taps, { waiting }),
    onLost: (lost) => Object.assign(taps, { lost }),
  });
  own.automatic.waitFor("dialog", false);
  return { ...own, engine, taps, status: () => own.table.startUp?.status.value };
}

test("takes one tap, keeps the die in the air, and saves before it shows", async () => {
  const { table, pacer, disk, engine, shown } = previewed(["choice", "choice", "choice"]);
  table.play("roll");
  await after(5000);
  table.play("stop");
  table.rollForFinish();
  pacer.skip();
  await after(5000);
  expect([disk.record, pacer.tumble.value?.faces]).toEqual(["", null]);
  engine.answer();
  await after(0);
  expect([disk.record, shown(), pacer.tumble.value?.faces]).toEqual([" roll", 0, [5]]);
  await after(10_000);
  expect([disk.record, shown()]).toEqual([" roll", 1]);
});

test("watches the engine only while a tap waits", async () => {
  const { table, engine } = previewed(["choice", "choice"]);
  table.play("stop");
  await after(0);
  expect(engine.watching.now).toBe(true);
  engine.answer();
  await after(0);
  expect(engine.watching.now).toBe(false);
});

test("makes no move for a player who has left, and has that told", async () => {
  const { table, pacer, disk, engine, taps } = previewed(["choice", "choice"]);
  table.play("stop");
  expect(taps.waiting).toBe(1);
  pacer.end("closed");
  engine.answer();
  await after(10_000);
  expect([disk.record, taps]).toEqual(["", { waiting: 0, lost: 1 }]);
});

test("has a dropped tap told when the result takes the table's place", async () => {
  const { table, disk, engine, taps } = previewed(["choice", "over"]);
  table.play("roll");
  disk.record = " stop";
  engine.answer();
  await after(10_000);
  expect([disk.record, taps.lost]).toEqual([" stop", 1]);
});

test("keeps every entry of real dice, in order", async () => {
  const { table, pacer, disk, engine } = previewed(["roll", "choice", "choice", "roll"], {}, true);
  table.play("5", "roll");
  table.play("6", "roll");
  table.undo();
  table.play("stop");
  await after(0);
  expect([pacer.tumble.value, table.startUp?.waiting.value.length]).toEqual([null, 4]);
  engine.answer();
  await after(10_000);
  expect([disk.record, table.startUp?.waiting.value.length]).toEqual([" 5 stop", 0]);
});

test("counts an entry as waiting until it is saved", async () => {
  const { table, disk, engine, taps } = previewed(["roll", "roll", "roll"], {}, true);
  const noted: [string | null, number][] = [];
  Object.defineProperty(taps, "waiting", { set: (count) => noted.push([disk.record, count]) });
  table.play("5", "roll");
  table.play("6", "roll");
  engine.answer();
  await after(10_000);
  expect(noted.slice(1, 4)).toEqual([
    ["", 2],
    [" 5", 1],
    [" 5 6", 0],
  ]);
});

test.each([
  ["the position has changed", " stop", "6", "", 3],
  ["one of them is against the rules", "", "stop", " 5", 2],
])("says that it drops the entries if %s", async (_, found, second, kept, dropped) => {
  const { table, disk, engine, status } = previewed(["roll", "roll", "roll", "roll"], {}, true);
  table.play("5", "roll");
  table.play(second, second === "stop" ? second : "roll");
  table.play("7", "roll");
  engine.answer(found);
  await after(10_000);
  expect([disk.record, status(), table.startUp?.dropped]).toEqual([kept, "changed", dropped]);
});

test("keeps the entries of a player who has left, since those dice were rolled", async () => {
  const { table, pacer, disk, engine } = previewed(["roll", "roll", "roll"], {}, true);
  table.play("5", "roll");
  table.play("6", "roll");
  pacer.end("closed");
  engine.answer();
  await after(10_000);
  expect(disk.record).toBe(" 5 6");
});

test.each(["play", "rollForFinish"] as const)(
  "drops %s if the engine fails, and does not make it when a retry works",
  async (tap) => {
    const { table, pacer, disk, engine, status } = previewed(["choice", "choice"]);
    table[tap]("roll");
    engine.failed.value = true;
    await after(0);
    expect([status(), pacer.tumble.value, pacer.busy.value]).toEqual(["failed", null, false]);
    engine.answer();
    await after(10_000);
    expect([disk.record, status()]).toEqual(["", "ready"]);
  },
);

test("drops the tap if the engine finds another position", async () => {
  const { table, disk, engine, shown, status } = previewed(["choice", "choice", "choice"]);
  table.play("roll");
  engine.answer(" stop");
  await after(10_000);
  expect([disk.record, shown(), status()]).toEqual(["", 1, "changed"]);
});

test("drops the tap if another tab has moved meanwhile, and the next clears the word", async () => {
  const { table, disk, engine, shown, status } = previewed(["choice", "choice", "choice"]);
  table.play("roll");
  disk.record = " stop";
  void table.catchUp();
  engine.answer();
  await after(10_000);
  expect([disk.record, shown(), status()]).toEqual([" stop", 1, "changed"]);
  table.play("stop");
  await after(0);
  expect([shown(), status()]).toEqual([2, "ready"]);
});

test("passes on the word about a dropped tap when a bot moves on", async () => {
  const { table, disk, engine, shown, status, taps } = previewed(["choice", "bot", "choice"], CALM);
  table.play("roll");
  disk.record = " stop";
  engine.answer();
  await after(0);
  expect([shown(), status()]).toEqual([1, "changed"]);
  await after(10_000);
  expect([shown(), status(), taps.lost]).toEqual([2, "ready", 1]);
});

test("stops rolling for the finish after the roll that waits, if it is told to", async () => {
  const { table, automatic, disk, engine } = previewed(["choice", "choice", "choice", "over"]);
  table.rollForFinish();
  table.stopRolling(true);
  expect(automatic.finisher.value).toBe(0);
  await after(MS.doubleTap);
  table.stopRolling(true);
  engine.answer();
  await after(10_000);
  expect(disk.record).toBe(" roll");
});

test("moves no bot and follows no other tab until the engine has answered", async () => {
  const { table, pacer, disk, engine, shown } = previewed(["bot", "bot", "choice"], CALM);
  await after(10_000);
  expect([disk.record, pacer.busy.value]).toEqual(["", false]);
  disk.record = " bot";
  void table.catchUp();
  engine.answer();
  await after(10_000);
  expect([disk.record, shown()]).toEqual([" bot bot", 2]);
});

test("gives way to the error of a record that cannot be opened", async () => {
  const { table, pacer, disk, engine, taps } = previewed(["choice", "choice"]);
  table.play("roll");
  engine.refuse();
  await after(10_000);
  expect([disk.record, pacer.gone.value, taps.lost]).toEqual(["", true, 1]);
});
