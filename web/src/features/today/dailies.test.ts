import { expect, test } from "vitest";
import type { DailyId, Overview } from "#generated/contract";
import { DAILIES } from "../../engine/constants";
import { nextDaily, playedOnTime, streakOn } from "./dailies";

test("a streak lasts through the day after its last game", () => {
  const runs = [{ start: "2027-01-03", until: "2027-01-05", length: 2 }];
  const overview: Overview = { runs, dailies: [], best: [], medals: {}, played: [] };
  const days = ["2027-01-04", "2027-01-05", "2027-01-06"];
  expect(days.map((date) => streakOn(overview, date))).toEqual([2, 2, 0]);
  expect(days.map((date) => playedOnTime(overview, date))).toEqual([true, false, false]);
});

test("the next daily is the one under way that was touched last, or else the first unplayed", () => {
  const date = "2027-01-04";
  const next = (done: DailyId[], begun: DailyId[] = [], on = date) => {
    const dailies = done.map((game) => ({ game, results: { [date]: { turns: 9 } } }));
    return nextDaily({ runs: [], dailies, best: [], medals: {}, played: [] }, on, begun);
  };
  expect([next([]), next(["clock"]), next(["top3"])]).toEqual(["clock", "top3", "clock"]);
  expect(next([], ["watch", "top3"])).toBe("watch");
  expect(next(["watch"], ["watch"])).toBe("clock");
  expect([next(DAILIES), next(DAILIES, [], "2027-01-05")]).toEqual([undefined, "clock"]);
});
