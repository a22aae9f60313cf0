import { expect, test } from "vitest";
import { after, CALM, playing } from "../testing/table";
import { MS } from "./timers";

test.each([
  [false, MS.doubleTap - 1, 1],
  [false, MS.doubleTap, 2],
  [true, 0, 2],
])(
  "a double tap is one move: by keyboard %s, %i ms apart, gives %i",
  async (keyboard, gap, moves) => {
    const { table, shown } = playing(["choice", "choice", "choice"], {
      ...CALM,
      usingKeyboard: () => keyboard,
    });
    table.play("roll");
    await after(gap);
    table.play("roll");
    await after(1000);
    expect(shown()).toBe(moves);
  },
);

test.each(["play", "rollForFinish"] as const)(
  "a late tap for %s does not roll the next person's turn",
  async (tap) => {
    const { table, shown } = playing(["roll", "other", "over"]);
    for (const wait of [MS.tumble + 250, MS.handover]) {
      table[tap]("roll");
      await after(wait);
    }
    expect(shown()).toBe(1);
    table[tap]("roll");
    await after(MS.tumble);
    expect(shown()).toBe(2);
  },
);

test("a late tap meant to hurry a bot does not roll for the finish, and Roll is open", async () => {
  const { table, automatic, shown } = playing(["bot", "roll", "choice"], CALM);
  automatic.waitFor("dialog", false);
  await after(MS.turn);
  table.rollForFinish();
  expect([shown(), automatic.finisher.value]).toEqual([1, null]);
  table.play("roll");
  await after(0);
  expect(shown()).toBe(2);
});
