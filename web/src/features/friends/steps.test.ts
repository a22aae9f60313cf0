import { expect, test } from "vitest";
import { stepsOf } from "./steps";

test.each([
  [[1, null], [], 0, 0],
  [[1, 2, 3, 4], [1, 2, 3], 0, 0],
  [[1, 1, 1, 4], [1, 1, 1], 0, 0],
  [[1, 1, 1, 1, 1, 6], [], 5, 0],
  [[1, 2, 2, 2, 2, 6], [1, 2, 2], 0, 2],
])("nobody who shares a place on the podium is left out: %j", (places, apart, together, level) => {
  const steps = stepsOf(places.map((place) => ({ place })));
  expect([steps.apart.map(({ place }) => place), steps.together.length, steps.level]).toEqual([
    apart,
    together,
    level,
  ]);
});
