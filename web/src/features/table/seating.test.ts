import { expect, test, vi } from "vitest";
import type { Housemate, Seat } from "#generated/contract";
import en from "#generated/sentences/en";
import { constants } from "../../engine/constants";
import { seatName } from "../../i18n/format";
import { speak } from "../../i18n/sentences";
import {
  namedSeats,
  person,
  withAnimals,
  withNamesNow,
  withPicked,
  withSeated,
  withUnseated,
} from "./seating";

vi.mock("../../data/preferences", () => ({ settings: { value: { animal: "fox" } } }));
speak("en", en);
const steady = { ...person(), bot: "steady" };

test.each([
  [
    [person("Olya"), person("Max"), person(" olya ")],
    ["Olya (1)", "Max", "olya (2)"],
  ],
  [
    [person("Steady"), steady],
    ["Steady (1)", "Steady"],
  ],
  [
    [person(), steady, steady],
    ["You", "Steady 2", "Steady 3"],
  ],
])("equal names are told apart, and a rematch keeps the numbers: %#", (listed, names) => {
  const shown = (seats: typeof listed) => seats.map((_, place) => seatName(seats, place));
  const seats = namedSeats(listed, false);
  expect(shown(seats)).toEqual(names);
  expect(shown(seats.toReversed())).toEqual(names.toReversed());
});

test("a name of the greatest length makes room for its number", () => {
  const { name } = constants.limits;
  const seats = namedSeats([person("a".repeat(name)), person("a".repeat(name))], false);
  expect(seats.map((seat) => seat.name)).toEqual(
    [1, 2].map((n) => `${"a".repeat(name - 4)} (${n})`),
  );
});

const namesOf = (seats: Seat[]): string => seats.map(({ name, bot }) => bot ?? name).join();
const people = [
  { name: "Ira", animal: "cat" },
  { name: "Dan", animal: "fox" },
  { name: "Max", animal: "cat" },
] as Housemate[];
const personOf = (name: string) => people.find((own) => own.name === name);

test.each([
  [[person(), person()], "Ira,Dan"],
  [[person(), person("Max")], "Max,Ira,Dan"],
  [[person(), steady], "Ira,steady,Dan"],
])("people are seated in the order of the taps: %#", (seats, names) => {
  expect(namesOf(withSeated(withSeated(seats, "Ira"), "Dan"))).toBe(names);
});

test.each([
  [[person("Ira"), person("Dan"), person("Max")], "Dan,Max"],
  [[person("Ira"), person("Dan")], "Dan,"],
  [[person("Ira"), steady, steady], ",steady,steady"],
])("unseating leaves a person and a rival: %#", (seats, names) => {
  expect(namesOf(withUnseated(seats, 0))).toBe(names);
});

test("people get their own animals, and a newcomer one that nobody at home has", () => {
  const animals = (seats: Seat[]) => withAnimals(seats, people, personOf).map((own) => own.animal);
  const seats = withAnimals([person("Olya"), person("Ira"), person("Max")], people, personOf);
  expect(animals(seats)).toEqual(["frog", "cat", "bear"]);
  expect(animals(withPicked(seats, 1, "pig"))).toEqual(["frog", "pig", "cat"]);
  // On the way to "Irakli", the seat was Ira's for a moment.
  const typedOn = seats.slice(0, 2).map((seat) => ({ ...seat, name: `${seat.name}kli` }));
  expect(animals(typedOn)).toEqual(["frog", "bear"]);
});

test("a guest with the name of somebody at home takes the number alone", () => {
  expect(namesOf(namedSeats([person("Ira"), person("Ira")], false, personOf))).toBe("Ira,Ira (2)");
});

test("the last game's seats follow a rename, a merge and a removal", () => {
  const now = new Map(Object.entries({ Ira: "Iryna", Irka: "Iryna", Max: null }));
  const seats = ["Ira", "Max", "Irka", "Dan"].map((name) => person(name));
  expect(namesOf(withNamesNow(seats, now))).toBe("Iryna,Dan");
});
