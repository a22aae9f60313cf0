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

test.each(["roll", "finish"])(
  "near the finish, a late tap on another button does not play the next person's %s",
  async (button) => {
    const { table, shown } = playing(["choice", "other", "over"], {
      ...CALM,
      nearFinish: (_, seat) => seat === 1,
    });
    table.play("stop");
    await after(MS.handover - 1);
    if (button === "roll") table.play("roll");
    else table.rollForFinish();
    await after(10_000);
    expect(shown()).toBe(1);
  },
);

test("a double tap on the stop that enters the last stretch does not roll", async () => {
  const { table, shown } = playing(["choice", "roll", "choice"], {
    ...CALM,
    nearFinish: ({ count }) => count > 0,
  });
  table.play("stop");
  for (const moves of [1, 2]) {
    await after(MS.doubleTap - 100);
    table.play("roll");
    await after(0);
    expect(shown()).toBe(moves);
  }
});
