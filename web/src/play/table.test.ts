import { expect, test } from "vitest";
import { after, playing } from "../testing/table";
import { MS } from "./timers";

test("with real dice, other controls tapped at once all count, in order", async () => {
  const { table, disk } = playing(Array(9).fill("choice"), {}, true);
  for (const face of ["7", "7", "3", "9"]) table.play(face, "roll");
  table.undo();
  table.undo();
  table.play("stop");
  await after(0);
  expect(disk.record).toBe(" 7 3 stop");
});

test("a waiting tap is dropped if its move is no longer open, or another tab has moved", async () => {
  const ended = playing(["choice", "roll"], {}, true);
  const behind = playing(Array(9).fill("choice"), {}, true);
  behind.disk.record = " 5";
  for (const { table } of [ended, behind]) {
    table.play("7", "roll");
    table.play("stop");
  }
  await after(0);
  expect([ended.disk.record, ended.pacer.error.value]).toEqual([" 7", undefined]);
  expect(behind.disk.record).toBe(" 5");
});

test("a hint asked during a move is given after it, if there is a choice then", async () => {
  for (const [next, best, record] of [
    ["choice", "stop", " roll hinted"],
    ["roll", undefined, " roll"],
  ] as const) {
    const { table, disk } = playing(["choice", next]);
    table.play("roll");
    const advice = table.hint();
    await after(MS.tumble);
    expect([(await advice)?.best, disk.record]).toEqual([best, record]);
  }
});
