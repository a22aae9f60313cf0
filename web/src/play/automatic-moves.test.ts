import { expect, test } from "vitest";
import type { GameState } from "#generated/contract";
import { after, CALM, playing } from "../testing/table";
import type { Surroundings } from "./surroundings";
import { BOT_MS, MS } from "./timers";

test("a forced move plays itself after a beat, and a choice or a roll waits", async () => {
  for (const last of ["choice", "roll"] as const) {
    const { automatic, shown } = playing(["forced", last], CALM);
    automatic.waitFor("dialog", false);
    await after(MS.beat - 1);
    expect(shown()).toBe(0);
    await after(10_000);
    expect(shown()).toBe(1);
  }
});

test.each(["quick", "slow"] as const)("%s bots wait behind a dialog", async (pace) => {
  const slowBots = () => pace === "slow";
  const { automatic, shown } = playing(["bot", "bot", "choice"], { slowBots });
  automatic.waitFor("dialog", false);
  automatic.waitFor("dialog", true);
  await after(10_000);
  expect(shown()).toBe(0);
  automatic.waitFor("dialog", false);
  await after(BOT_MS[pace].other + BOT_MS[pace].other - 1);
  expect(shown()).toBe(1);
  await after(1);
  expect(shown()).toBe(2);
});

test("a roll within an attempt plays itself, and a roll with no choice stays to be read", async () => {
  const rollsByItself = ({ count, legal }: GameState) => count === 2 && legal[0] === "roll";
  const { table, shown } = playing(["roll", "forced", "roll", "choice"], {
    ...CALM,
    rollsByItself,
  });
  table.play("roll");
  await after(MS.read - 1);
  expect(shown()).toBe(1);
  await after(1 + MS.beat);
  expect(shown()).toBe(3);
});

test("rolling for the finish never banks, goes on after a bot's turn, and ends with the game", async () => {
  const { table, automatic, disk } = playing(["roll", "choice", "bot", "bot", "roll", "choice"]);
  table.rollForFinish();
  await after(10_000);
  expect([disk.record, automatic.finisher.value]).toEqual([" roll roll bot bot roll roll", null]);
});

/** When each of so many rolls for the finish lands. */
async function landings(rolls: number, around: Partial<Surroundings>): Promise<number[]> {
  const times: number[] = [];
  const start = Date.now();
  const onLanding = () => void times.push(Date.now() - start);
  playing(Array(rolls).fill("roll"), { onLanding, ...around }).table.rollForFinish();
  await after(60_000);
  return times;
}

const gaps = (times: number[]) => times.slice(1).map((time, n) => time - (times[n] ?? 0));

test.each([false, true])("rolling for the finish quickens, with less motion: %s", async (calm) => {
  // From 88, thirty turns are about 65 rolls.
  const times = await landings(65, { reducedMotion: () => calm });
  expect(times).toHaveLength(65);
  expect(times.at(-1)).toBeLessThan(11_000);
  const [first = 0, ...later] = gaps(times);
  expect(first).toBeGreaterThan(600);
  expect(later[9]).toBeLessThan(first / 2);
});

test("a roll that can finish is slower than those around it that cannot", async () => {
  const [before = 0, at = 0, later = 0] = gaps(
    await landings(10, { canFinish: ({ count }) => count === 5 }),
  ).slice(3);
  expect(at).toBeGreaterThan(2 * Math.max(before, later));
});

test("a slow device does not lengthen the wait for the finish", async () => {
  const timeToDraw = () => new Promise<void>((resolve) => setTimeout(resolve, 40));
  const [quick, slow] = [await landings(33, {}), await landings(33, { timeToDraw })];
  expect((slow.at(-1) ?? 0) - (quick.at(-1) ?? 0)).toBeLessThan(3 * 40);
});

test("rolling for the finish ends when another person is to move", async () => {
  const { table, automatic, shown } = playing(["roll", "choice", "bot", "other", "roll"]);
  table.rollForFinish();
  await after(10_000);
  expect([shown(), automatic.finisher.value]).toEqual([3, null]);
});

test("rolling for the finish neither starts nor goes on where the game does not offer it", async () => {
  for (const [until, moves] of [
    [0, 0],
    [2, 2],
  ] as const) {
    const { table, shown } = playing(Array(5).fill("roll"), {
      nearFinish: ({ count }) => count < until,
    });
    table.rollForFinish();
    await after(10_000);
    expect(shown()).toBe(moves);
  }
});

test("a tap ends rolling for the finish, unless it is half of the double tap that began it", async () => {
  const { table, shown } = playing(Array(50).fill("choice"));
  table.rollForFinish();
  await after(100);
  table.stopRolling(true);
  await after(2000);
  table.stopRolling(true);
  const reached = shown();
  await after(10_000);
  expect(reached).toBeGreaterThan(2);
  expect(shown() - reached).toBeLessThanOrEqual(1);
});

test("a tap anywhere else ends rolling for the finish at once", async () => {
  const { table, shown } = playing(Array(50).fill("choice"));
  table.rollForFinish();
  await after(100);
  table.stopRolling(false);
  await after(10_000);
  expect(shown()).toBe(1);
});

test("a bot waits for an announcement, even if its pause has already begun", async () => {
  const { automatic, shown } = playing(["bot", "choice"], CALM);
  automatic.waitFor("dialog", false);
  automatic.waitFor("announcement", true);
  await after(10_000);
  expect(shown()).toBe(0);
  automatic.waitFor("announcement", false);
  await after(1000);
  expect(shown()).toBe(1);
});

test("an error stops the bots, and the next good move clears it", async () => {
  const { pacer, automatic, disk, shown } = playing(["bot", "choice"], CALM);
  disk.broken = true;
  automatic.waitFor("dialog", false);
  await after(10_000);
  expect([shown(), pacer.error.value?.message]).toEqual([0, "broken"]);
  disk.broken = false;
  automatic.waitFor("dialog", false);
  await after(10_000);
  expect([shown(), pacer.error.value]).toEqual([1, undefined]);
});
