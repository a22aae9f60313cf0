import { expect, test } from "vitest";
import { Phone } from "../testing/phone";
import { dailyNumber, GAMES, gameOfCode, variantOfCode, variantOn } from "./constants";

test("the first numbered day is 1, and earlier days have no number", () => {
  const dates = ["2026-01-01", "2026-12-24", "2026-12-25", "2027-12-25"];
  expect(dates.map(dailyNumber)).toEqual([0, 0, 1, 366]);
});

test.each(GAMES)("a link's game is known without the engine: %s", async (game) => {
  const phone = new Phone("Олександрина");
  const text = await phone.post(await phone.play({ game }));
  expect(gameOfCode(text.slice(text.indexOf("DoCk")))).toBe(game);
});

test.each(["2027-01-02", "2026-12-31"])("so is the watch of %s", async (date) => {
  const phone = new Phone("Олександрина");
  const state = await phone.play({ game: "watch", date });
  const text = await phone.post(state);
  expect(variantOfCode(text.slice(text.indexOf("DoCk")))).toBe(state.setup.variant);
  expect(variantOn("watch", date)).toBe(state.setup.variant);
});

test.each(["", "x", "DoCk1zz", "%%%%%%%%%%%%"])("a damaged link still teaches: %j", (link) => {
  expect(GAMES).toContain(gameOfCode(link));
});
