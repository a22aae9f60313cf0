import { expect, test, vi } from "vitest";
import { rhythmEnd } from "./tap-shield";

vi.mock("./input", () => ({}));
const at = (...times: number[]) => times.map((time) => ({ x: 0, y: 0, time }));

test.each([200, 500, 900, 1600, 2400])(
  "a steady tap every %i ms is waited for, also a late one",
  (gap) => {
    expect(rhythmEnd(at(0, gap, 2 * gap))).toBeGreaterThan(gap * 3.4);
  },
);

test("a pause ends the rhythm", () => {
  expect([rhythmEnd(at(0, 4000)), rhythmEnd(at(0, 900, 1800, 5000))]).toEqual([4100, 5100]);
});
