import { effect } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { after, CALM, playing } from "../testing/table";
import { MS } from "./timers";

test("lands the dice at the time to draw, or at once if that is skipped", async () => {
  const timeToDraw = () => new Promise<void>((draw) => setTimeout(draw, 16));
  const patient = playing(["choice", "choice"], { timeToDraw });
  const hasty = playing(["choice", "choice"], { timeToDraw });
  for (const { table } of [patient, hasty]) table.play("roll");
  await after(MS.tumble);
  hasty.pacer.skip();
  await after(15);
  expect([patient.shown(), hasty.shown()]).toEqual([0, 1]);
  await after(1);
  expect(patient.shown()).toBe(1);
});

test("saves a roll first, and shows it after the tumble", async () => {
  const { table, pacer, disk, shown } = playing(["choice", "choice"]);
  table.play("roll");
  await after(MS.tumble - 1);
  expect([disk.record, shown(), pacer.tumble.value?.faces]).toEqual([" roll", 0, [5]]);
  await after(1);
  expect([shown(), pacer.tumble.value, pacer.cause.value]).toEqual([1, null, "move"]);
});

test("a tap skips the tumble, and makes no move", async () => {
  const { table, pacer, shown } = playing(["choice", "choice", "choice"]);
  table.play("roll");
  await after(0);
  pacer.skip();
  await after(0);
  expect(shown()).toBe(1);
  await after(10_000);
  expect(shown()).toBe(1);
});

test("undo works while the last move is on show, and the result never comes", async () => {
  const { table, pacer, shown } = playing(["choice"], {}, true);
  const results: number[] = [];
  pacer.cause.subscribe((cause) => void (cause !== "final_move" && results.push(shown())));
  table.play("7", "roll");
  await after(100);
  table.undo();
  await after(10_000);
  expect([shown(), results]).toEqual([0, [0, 0]]);
});

test("the result still comes if an undo of the last move cannot be saved", async () => {
  const { table, pacer, disk } = playing(["choice"], {}, true);
  table.play("7", "roll");
  await after(100);
  disk.broken = true;
  table.undo();
  await after(MS.finish);
  expect([pacer.error.value?.message, pacer.cause.value]).toEqual(["broken", "move"]);
});

test("the last move stays on show, and the game is summed up even if the player leaves", async () => {
  const { table, pacer, disk } = playing(["choice"], CALM);
  table.play("roll");
  await after(MS.finish - 1);
  expect([pacer.cause.value, disk.finished]).toEqual(["final_move", 1]);
  await after(1);
  expect(pacer.cause.value).toBe("move");
});

test("a closed table makes no more moves and no sound", async () => {
  const onLanding = vi.fn();
  const { table, pacer, disk } = playing(["choice", "bot", "bot"], { onLanding });
  table.play("roll");
  await after(0);
  pacer.end("closed");
  await after(10_000);
  expect([disk.record, onLanding.mock.calls]).toEqual([" roll", []]);
});

test("a roll passes through each phase once, and lands in one redraw", async () => {
  const { table, pacer } = playing(["choice", "other"]);
  const drawn: unknown[] = [];
  effect(
    () => void drawn.push([pacer.phase.value.name, pacer.shown.value.count, pacer.cause.value]),
  );
  table.play("roll");
  await after(10_000);
  expect(drawn).toEqual([
    ["idle", 0, "none"],
    ["saving", 0, "none"],
    ["tumbling", 0, "none"],
    ["idle", 1, "move"],
  ]);
});
