import { expect, test } from "vitest";
import { facedSeat, inTurn, placesOf, turnedTo } from "./places";

const edges = (seats: number, portrait: boolean): string =>
  placesOf(seats, portrait)
    .map(({ edge }) => edge)
    .join("");

test("seats go clockwise from the bottom, and the long edges are shared first", () => {
  const counts = [2, 3, 4, 5, 6, 7, 8];
  expect(counts.map((seats) => edges(seats, false)).join(" ")).toBe(
    "02 013 0123 00123 001223 0011223 00112233",
  );
  expect(counts.map((seats) => edges(seats, true)).join(" ")).toBe(
    "02 012 0123 01123 011233 0011233 00112233",
  );
});

test("the stage faces the next person, past bots and seats that have left", () => {
  const turn = { to_move: 2, winner: null, left: [3], bots: ["steady", null, "steady", null] };
  expect(inTurn(turn)).toEqual([2, 0, 1]);
  expect(facedSeat(turn)).toBe(1);
  expect(facedSeat({ ...turn, left: [1, 3] })).toBe(2);
});

test("the stage turns the short way, and clockwise to the edge across", () => {
  expect([turnedTo(0, 3), turnedTo(3, 4), turnedTo(2, 4), turnedTo(1, -3)]).toEqual([4, 3, 6, -3]);
});
