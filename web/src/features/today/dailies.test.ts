import { expect, test } from "vitest";
import type { Overview } from "#generated/contract";
import { playedOnTime, streakOn } from "./dailies";

test("a streak lasts through the day after its last game", () => {
  const runs = [{ start: "2027-01-03", until: "2027-01-05", length: 2 }];
  const overview: Overview = { runs, dailies: [], best: [], medals: {} };
  const days = ["2027-01-04", "2027-01-05", "2027-01-06"];
  expect(days.map((date) => streakOn(overview, date))).toEqual([2, 2, 0]);
  expect(days.map((date) => playedOnTime(overview, date))).toEqual([true, false, false]);
});
