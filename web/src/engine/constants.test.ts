import { expect, test } from "vitest";
import { Phone } from "../testing/phone";
import { animalOfId, dailyNumber, GAMES, gameOfCode, variantOfCode, variantOn } from "./constants";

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

test("the engine numbers just those nameless friends to whom the page gives one animal", async () => {
  const { engine } = new Phone().tab;
  const ids = [2, 3, 4, 10, 13, 20];
  const roster = await engine.ask("people.roster", {
    statements: [{ kind: "id", at: 0, devices: [1], text: "" }],
    signatures: ids.map((device) => ({ device, nickname: "", count: 1, date: null, received: 0 })),
  });
  const { friends } = await engine.ask("people.everyone", { roster });
  const numbered = friends.flatMap(({ person, namesake }) => (namesake ? person : []));
  const hasTwin = (id: number) =>
    ids.some((own) => own !== id && animalOfId(own) === animalOfId(id));
  expect(numbered).toEqual(ids.filter(hasTwin));
});

test.each(["", "x", "DoCk1zz", "%%%%%%%%%%%%"])("a damaged link still teaches: %j", (link) => {
  expect(GAMES).toContain(gameOfCode(link));
});
