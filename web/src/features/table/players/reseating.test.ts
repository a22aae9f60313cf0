import { expect, test, vi } from "vitest";
import type { Housemate } from "#generated/contract";
import en from "#generated/sentences/en";
import { speak } from "../../../i18n/sentences";
import { person } from "../seating";
import { freeAnimals, withLatecomer, withNamesMended, withPeopleNamed } from "./reseating";

vi.mock("../../../data/preferences", () => ({
  settings: { value: { animal: "panda", nickname: "Olya" } },
}));
speak("en", en);
const steady = { ...person("Steady 7"), bot: "steady" };

test("mended names are told apart, a blank one gets a stand-in, and bots keep theirs", () => {
  const seats = withPeopleNamed([person("Max"), steady, person("max "), person(" "), steady]);
  const names = ["Max (1)", "Steady 7", "max (2)", "Player 4", "Steady 7"];
  expect(seats.map(({ name }) => name)).toEqual(names);
});

test("beside a latecomer, the player keeps their face and gets their nickname", () => {
  const latecomer = { ...person("Ada"), animal: "fox" };
  expect(withLatecomer([person(), steady], [], latecomer)).toEqual([
    { ...person("Olya"), animal: "panda" },
    steady,
    latecomer,
  ]);
});

test("somebody who left comes back for a new game under their own name, and may have their animal", () => {
  const seats = [person("Ada"), { ...person("Max"), animal: "cat" }];
  expect(withPeopleNamed(withLatecomer(seats, [1], person("Max")))[2]?.name).toBe("Max");
  expect(freeAnimals(seats, [1]).at(-1)).toBe("cat");
  expect(freeAnimals(seats, [])).toEqual(["fox", "frog", "bear", "lion", "penguin", "pig"]);
});

test("a name that is mended into a later seat's does not rename that seat", () => {
  const old = ["Ira", "Dan", "Max"].map(person);
  const seats = withNamesMended(old, ["Max", "", "Max"].map(person), () => ({}) as Housemate);
  expect(seats.map(({ name }) => name)).toEqual(["Max (2)", "Player 2", "Max"]);
});
