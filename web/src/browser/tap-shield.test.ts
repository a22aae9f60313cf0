import { expect, test } from "vitest";
import { patience } from "./tap-shield";

const at = (...times: number[]) => times.map((time) => ({ x: 0, y: 0, time }));

test.each([200, 500, 900, 1600, 2400])(
  "a steady tap every %i ms is waited for, also a late one",
  (gap) => {
    expect(patience(at(0, gap, 2 * gap), "steady")).toBeGreaterThan(gap * 1.4);
  },
);

test("without a rhythm, only the second half of a double tap is waited for", () => {
  const waits = [
    patience([], "steady"),
    patience(at(0, 4000), "steady"),
    patience(at(0, 900, 1800, 5000), "steady"),
    patience(at(0, 900), "double"),
  ];
  expect(waits).toEqual([350, 350, 350, 350]);
});
