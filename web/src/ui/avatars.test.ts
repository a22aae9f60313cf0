import { expect, test } from "vitest";
import type { Seat } from "#generated/contract";
import { constants } from "../engine/constants";
import { ANIMALS, avatarsOf } from "./avatars";

const seat = (name: string, more: Partial<Seat> = {}): Seat => ({
  name,
  bot: null,
  head_start: 0,
  ...more,
});
const portraits = (seats: Seat[], own = "fox") =>
  avatarsOf(seats, own).map((avatar) => avatar.portrait);

test("a picked animal is kept, and the person's own goes to someone who picked none", () => {
  expect(portraits([seat("a"), seat("b", { animal: "pig" })], "lion")).toEqual(["lion", "pig"]);
  expect(portraits([seat("a"), seat("b", { animal: "lion" })], "lion")).toEqual(["fox", "lion"]);
});

test("an animal that this release lacks, or one picked twice, gives way to a free one", () => {
  const seats = ["cat", "cat", "dragon"].map((animal, place) => seat(`${place}`, { animal }));
  expect(portraits(seats, "constructor")).toEqual(["cat", "fox", "frog"]);
});

test("eight seats have eight colours, and a rematch's new order changes none", () => {
  const seats = [..."hgfedcba"].map((name, place) =>
    seat(name, { bot: place % 2 ? "steady" : null }),
  );
  const avatars = avatarsOf(seats, "fox");
  expect(new Set(avatars.map((avatar) => avatar.colour)).size).toBe(8);
  expect(avatarsOf([...seats.slice(1), ...seats.slice(0, 1)], "fox")).toEqual([
    ...avatars.slice(1),
    avatars[0],
  ]);
});

test("every animal that a link can carry has a portrait, and no other has", () => {
  expect([...ANIMALS].sort()).toEqual([...constants.animals].sort());
});
