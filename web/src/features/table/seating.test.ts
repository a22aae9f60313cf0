import { expect, test, vi } from "vitest";
import en from "#generated/sentences/en";
import { constants } from "../../engine/constants";
import { seatName } from "../../i18n/format";
import { speak } from "../../i18n/sentences";
import { namedSeats, person } from "./seating";

vi.mock("../../data/preferences", () => ({}));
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
