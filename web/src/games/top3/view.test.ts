import { expect, test } from "vitest";
import { groupsOf, type Row } from "./view";

const die = (face: number, refusal: Row["rolled"][number]["refusal"] = null) => ({
  face,
  move: `keep${face}`,
  refusal,
});

test("equal dice make one choice, and refused dice share one reason", () => {
  const rolled = [die(6), die(2, "not_higher"), die(4), die(6), die(1, "not_higher")];
  expect(groupsOf(rolled).map(({ faces, refusal, move }) => [faces, refusal ?? move])).toEqual([
    [[1, 2], "not_higher"],
    [[4], "keep4"],
    [[6, 6], "keep6"],
  ]);
  expect(rolled.map(({ face }) => face)).toEqual([6, 2, 4, 6, 1]);
});
