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
  expect(disk.record).toBe(" 7 stop");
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

test("a changed record is saved and shown without a move's animation", async () => {
  const landings: unknown[] = [];
  const { table, pacer, disk, stateOf, shown } = playing(Array(9).fill("choice"), {
    onLanding: (state) => landings.push(state),
  });
  expect(await table.changeRecord(async () => stateOf(" stop roll"))).toBe(true);
  expect([disk.record, shown(), pacer.cause.value, landings]).toEqual([
    " stop roll",
    2,
    "none",
    [],
  ]);
});

test("a changed record is not saved over another tab's, and a refusal is the caller's", async () => {
  const { table, pacer, disk, stateOf, shown } = playing(Array(9).fill("choice"));
  await expect(table.changeRecord(() => Promise.reject(new Error("no")))).rejects.toThrow("no");
  expect(pacer.error.value).toBeUndefined();
  disk.record = " stop";
  expect(await table.changeRecord(async () => stateOf(" stop roll"))).toBe(false);
  expect([disk.record, shown()]).toEqual([" stop", 1]);
});

test("a departure ends the rolling for the finish", async () => {
  const { table, automatic, disk } = playing(["roll", "bot", "bot"]);
  automatic.waitFor("dialog", true);
  automatic.startFinishing(0);
  table.depart(0, "steady");
  await after(0);
  expect([automatic.finisher.value, disk.record]).toEqual([null, " bot"]);
});
