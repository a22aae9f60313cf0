import { expect, test } from "vitest";
import { fitTyped, fitted, isBlank, nicknameRoom, wholeNumber } from "./letters";

const FAMILY = "👨\u200d👩\u200d👧";

test.each([
  ["Max", "Max", 21],
  ["Оля", "Оля", 9],
  ["Олександра-Вікторія", "Олександра-В", 0],
  ["渡辺健太郎", "渡辺健太郎", 3],
  ["🦊".repeat(7), "🦊".repeat(6), 0],
  [`Olya${"🇺🇦".repeat(3)}`, `Olya${"🇺🇦".repeat(2)}`, 1],
  [`Olya Ivanova ${FAMILY}`, "Olya Ivanova ", 11],
  [`Olya ${FAMILY}`, `Olya ${FAMILY}`, 0],
  [`${"a".repeat(19)}👍🏽`, "a".repeat(19), 5],
  [`${"a".repeat(23)}e\u0301`, "a".repeat(23), 1],
])(
  "a nickname is cut between letters, and its room counted in its own: %s",
  (typed, text, room) => {
    expect([fitted(typed, nicknameRoom), nicknameRoom(text)]).toEqual([text, room]);
  },
);

test.each([
  ["ЯОлександрина", 1, "Олександрина", 0],
  ["ОлександринаЯ", 13, "Олександрина", 12],
  ["ЯОля", 1, "ЯОля", 1],
])("a full nickname refuses the letter that was typed: %s", (typed, at, text, caret) => {
  expect(fitTyped(typed, at, nicknameRoom)).toEqual({ text, caret });
});

test("a name that draws nothing is blank", () => {
  expect(["", " \u3164", "\u2800", "\u200d", ".", FAMILY].filter(isBlank)).toHaveLength(4);
});

test("a number is read in any script, and nothing else is one", () => {
  const typed = ["30", " ３０ ", "٣٠", "۳۰", "३०", "", "3e1", "-3", "3.0"];
  expect(typed.map(wholeNumber).join()).toBe("30,30,30,30,30,NaN,NaN,NaN,NaN");
});
