import { expect, test } from "vitest";
import { nameScale } from "./widths";

test("only a name of very wide letters is set smaller, and only its first twelve count", () => {
  const usual = ["", "Ян", "Олександрина", "Maximilianus", "Олександра-Вікторія"];
  expect(usual.map(nameScale)).toEqual([1, 1, 1, 1, 1]);
  expect(nameScale("ОЛЕКСАНДРИНА")).toBeLessThan(0.9);
  expect(nameScale("W".repeat(20))).toBe(nameScale("W".repeat(12)));
});
