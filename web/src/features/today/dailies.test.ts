import { expect, test } from "vitest";
import type { Overview } from "#generated/contract";
import { playedOnTime, streakOn } from "./dailies";

const run = (start: number, length: number) => ({
  start: `2027-01-0${start}`,
  until: `2027-01-0${start + length}`,
  length,
});
const clock = { game: "clock", runs: [run(3, 2)], results: {} } as const;

test.each([
  [[run(1, 4)], 4],
  [[], 2],
])("the streak is the day's, or a game's own in an overview without one", (runs, length) => {
  const overview = { runs, dailies: [clock], best: [] } as unknown as Overview;
  const days = ["2027-01-04", "2027-01-05", "2027-01-06"];
  expect(days.map((date) => streakOn(overview, date))).toEqual([length, length, 0]);
  expect(days.map((date) => playedOnTime(overview, date))).toEqual([true, false, false]);
});
