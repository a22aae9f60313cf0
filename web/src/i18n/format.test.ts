import { beforeEach, expect, test, vi } from "vitest";
import en from "#generated/sentences/en";
import ru from "#generated/sentences/ru";
import uk from "#generated/sentences/uk";
import {
  amountText,
  dateText,
  namedScores,
  personName,
  resultParts,
  resultText,
  seatName,
} from "./format";
import { speak, t } from "./sentences";

vi.stubGlobal("navigator", { languages: ["en-GB"] });
beforeEach(() => speak("en", en));

test.each([
  [1, "1 хід"],
  [3, "3 ходи"],
  [11, "11 ходів"],
  [21, "21 хід"],
  [1.5, "1,5 ходу"],
])("a plural form follows the language: %d", (n, text) => {
  speak("uk", uk);
  expect(t("unit.turns", { n })).toBe(text);
});

test("a sentence gets the engine's numbers, and a player's text stays as it is", () => {
  expect(t("clock.pitch")).toBe("Reach exactly 100 in the fewest turns.");
  expect(t("friends.iAm", { name: "{TARGET} $& <b>" })).toBe("Yes, I am {TARGET} $& <b>");
});

test("a result is told by its measure first", () => {
  expect(resultText({ turns: 1, rolls: 1200 })).toBe("1 turn, 1,200 rolls");
  expect(resultParts("clock", { turns: 10, rolls: 24 })).toEqual({
    n: 10,
    unit: "turns",
    main: "10 turns",
    rest: "24 rolls",
  });
});

test.each([
  ["turns", 1.26, "1.3 turns"],
  ["turns", 0.046, "0.05 turns"],
  ["turns", 0.001, "< 0.01 turns"],
  ["points", -2, "−2 points"],
  ["points", -1e-9, "0 points"],
  ["chance", 0.4977, "49.8%"],
] as const)("a real difference is never rounded to nothing: %s %d", (unit, value, text) => {
  expect(amountText(unit, value)).toBe(text);
});

test("a date is in the browser's own order", () => {
  expect(dateText("2028-02-29")).toBe("29 February");
  speak("uk", uk);
  expect(dateText("2028-02-29")).toBe("29 лютого");
});

test("people with no name go by their animals, and namesakes by a number", () => {
  const person = {
    me: false,
    person: 0xab,
    name: "Ira",
    signs_as: "Ira",
    namesake: 0,
    signs_number: 0,
    animal: "",
  };
  const nameless = [{ name: "" }, { name: "", animal: "pig", namesake: 1 }];
  const names = [{}, { namesake: 2 }, ...nameless, { me: true }].map((part) =>
    personName({ ...person, ...part }),
  );
  expect(names).toEqual(["Ira", "Ira (2)", "Cat", "Piglet (1)", "You"]);
});

test("a seat is named by its person or its bot, and a right-to-left name is isolated", () => {
  const seats = [
    ["שרה", null],
    ["", "steady"],
    ["", "stop-at-20"],
    ["", null],
  ].map(([name, bot]) => ({ name: name ?? "", bot: bot ?? null, head_start: 0 }));
  expect(seats.map((_, place) => seatName(seats, place))).toEqual([
    "\u2068שרה\u2069",
    "Steady",
    "Bot",
    "You",
  ]);
});

test("points and overshoots take their Ukrainian forms", () => {
  speak("uk", uk);
  expect([1, 2, 5].map((n) => t("unit.points", { n }))).toEqual(["1 очко", "2 очки", "5 очок"]);
  expect(t("clock.risk.overshoot", { n: 5 })).toBe("5 переборів");
  expect(Object.values(uk).filter((sentence) => /\|очко\|очка\||вправн/i.test(sentence))).toEqual(
    [],
  );
});

test("a saved game's equal names are numbered in seat order", () => {
  const seats = ["Olya", "Max", "olya"].map((name) => ({ name, bot: null, head_start: 0 }));
  expect(seats.map((_, place) => seatName(seats, place))).toEqual(["Olya (1)", "Max", "olya (2)"]);
});

test("a die's face can be a word, and a name stands apart from its score", () => {
  speak("ru", ru);
  expect(t("top3.prompt.higher", { last: 2 })).toBe("Оставьте кубик больше двойки");
  const scores = namedScores([23, 21], (seat) => t("setup.player", { n: seat + 1 }));
  expect(scores.replaceAll("\u00a0", " ")).toBe("Игрок 1 — 23, Игрок 2 — 21");
});

test("a sentence about the player has a form of its own", () => {
  const said = ["Max", t("you")].map((name) => t("rollOff.starter", { name }));
  expect(said).toEqual(["Max starts", "You start"]);
});
