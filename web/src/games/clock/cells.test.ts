import { expect, test } from "vitest";
import { cellsOf, lastStop } from "./cells";

/** A 0 is a lost turn. */
const turnsOf = (scores: number[], first = 1) =>
  scores.map((score, place) => ({ number: first + place, lost_on: score ? null : 1, score }));
const drawn = (scores: number[], first = 1) =>
  cellsOf(turnsOf(scores, first), String)
    .map(({ text, part }) => (part === "ending" ? `_${text}` : text))
    .join(" ");

test("a short game shows every turn, and ends from its last stop on", () => {
  expect(drawn([21, 0, 88, 0, 0, 0, 100])).toBe("21 × 88 _× _× _× _100");
  expect(lastStop(turnsOf([21, 0, 88, 0, 100]))?.number).toBe(3);
});

test("a long game counts its runs of three lost turns or more", () => {
  expect(drawn([0, 0, 30, 0, 0, 0, 97, ...Array(33).fill(0), 100])).toBe("× × 30 ×3 97 _×33 _100");
});

test("a game may have no stop, and turns that are no longer kept", () => {
  expect(drawn([0, 100])).toBe("_× _100");
  expect(drawn([0, 100], 50)).toBe("… _× _100");
  expect(lastStop(turnsOf([0, 100]))).toBeUndefined();
});
