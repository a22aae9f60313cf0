import { expect, test } from "vitest";
import { dailyId } from "../engine/facts";
import { Device, playDaily, TODAY } from "../testing/device";
import { gameChanges, openGame } from "./games";
import { openingOf, previewIn } from "./previews";
import type { GameRow } from "./rows";

const ID = dailyId("clock", TODAY);

test.each(["clock", "top3"] as const)("the opening of %s is the engine's own", async (game) => {
  const { engine } = new Device().openTab();
  for (const date of ["2026-12-25", "2028-02-29"]) {
    const state = await engine.ask("play.new_daily", { daily: game, date, now: 0, today: date });
    expect({ ...openingOf(game, date), record: "" }).toEqual({
      ...state,
      record: "",
    });
  }
});

test("a game is saved with its preview until it is over", async () => {
  const tab = new Device().openTab();
  const { record: _, ...preview } = await playDaily(tab, { moves: 2 });
  expect(previewIn((await tab.db.get("games", ID)) as GameRow)).toEqual(preview);
  const { record } = await playDaily(tab, {});
  expect(await tab.db.get("games", ID)).toEqual({ id: ID, record });
});

test("another engine's preview is not used, and opening the game renews it", async () => {
  const tab = new Device().openTab();
  const { record, ...preview } = await playDaily(tab, { moves: 2 });
  const row = { id: ID, record, cache: { version: "old", preview } };
  await tab.db.write({ guards: [], changes: [{ store: "games", key: ID, row }] });
  expect(previewIn(row)).toBeUndefined();
  await openGame(tab, ID);
  // Writes take turns, so the renewal has been made once this one has.
  await tab.db.write({ guards: [], changes: [] });
  expect(previewIn((await tab.db.get("games", ID)) as GameRow)).toEqual(preview);
});

test("a row that gets another record loses its preview", async () => {
  const tab = new Device().openTab();
  await playDaily(tab, { moves: 2 });
  const game = { id: ID, record: "another", summary: null, progress: null };
  const [change] = gameChanges(game, 0, await tab.db.get("games", ID));
  expect(change?.row).toEqual({ id: ID, record: "another" });
});
