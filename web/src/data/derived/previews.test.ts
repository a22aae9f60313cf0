import { expect, test } from "vitest";
import { addDays } from "../../browser/dates";
import { constants, dailyId } from "../../engine/constants";
import { Device, TODAY } from "../../testing/device";
import { Phone } from "../../testing/phone";
import { playingRow } from "../facts/playing";
import { resumeGame } from "../games";
import { keepAhead, keptAhead, renewPreviews } from "./ahead";
import { openingOf } from "./openings";

const ID = dailyId("clock", TODAY);

test.each(["clock", "top3", "watch"] as const)(
  "the opening of %s is the engine's own",
  async (game) => {
    const { engine } = new Device().openTab();
    const month = Array.from({ length: 30 }, (_, later) => addDays("2026-12-25", later));
    for (const date of ["2020-01-01", ...month, "2028-02-29"]) {
      const state = await engine.ask("play.new_daily", { daily: game, date, now: 0, today: date });
      expect({ ...openingOf(game, date), record: "" }).toEqual({
        ...state,
        record: "",
      });
    }
  },
);

test("a game is saved with its preview until it is over", async () => {
  const phone = new Phone();
  const { record: _, ...preview } = await phone.play({ moves: 2 });
  expect((await resumeGame(phone.tab, ID))?.preview).toEqual(preview);
  await phone.play();
  expect(await resumeGame(phone.tab, ID)).toMatchObject({ preview: undefined });
});

test("a preview of other types is not used, and opening the game renews it", async () => {
  const phone = new Phone();
  const { record: _, ...preview } = await phone.play({ moves: 2 });
  const row = { ...(await playingRow(phone.tab, ID)), cache: { version: "old", preview } };
  await phone.device.raw("playing", (store) => store.put(row, ID));
  const resumed = await resumeGame(phone.tab, ID);
  expect(resumed?.preview).toBeUndefined();
  await resumed?.answer;
  // Writes take turns, so the renewal has been made once this one has.
  await phone.tab.db.write(async () => {});
  expect((await resumeGame(phone.tab, ID))?.preview).toEqual(preview);
});

test("a preview of the same types is drawn, whichever engine made it, and then put right", async () => {
  const phone = new Phone();
  const { record: _, ...preview } = await phone.play({ moves: 2 });
  const store = async (other: object) => {
    const cache = { version: constants.preview_version, preview: { ...preview, ...other } };
    const row = { ...(await playingRow(phone.tab, ID)), cache };
    await phone.device.raw("playing", (rows) => rows.put(row, ID));
    const resumed = await resumeGame(phone.tab, ID);
    await resumed?.answer;
    await phone.tab.db.write(async () => {});
    return resumed?.preview;
  };
  expect(await store({ scores: [1] })).toMatchObject({ scores: [1] });
  expect((await resumeGame(phone.tab, ID))?.preview).toEqual(preview);
  expect(await store({ setup: { ...preview.setup, variant: "unknown" } })).toBeUndefined();
});

test("every game under way gets a preview that this build can draw", async () => {
  const phone = new Phone();
  const { record: _, ...preview } = await phone.play({ moves: 2 });
  const row = { ...(await playingRow(phone.tab, ID)), cache: { version: "old", preview: {} } };
  await phone.device.raw("playing", (store) => store.put(row, ID));
  await renewPreviews(phone.tab);
  await phone.tab.db.write(async () => {});
  expect((await playingRow(phone.tab, ID))?.cache?.preview).toEqual(preview);
});

test("what is kept ahead goes once its day is past", async () => {
  const { tab } = new Phone();
  const [past, coming] = [addDays(TODAY, -1), addDays(TODAY, 1)];
  for (const date of [past, TODAY, coming]) await keepAhead(tab, date, { own: date });
  const kept = [past, TODAY, coming].map((date) => keptAhead(tab, date, "own"));
  expect(await Promise.all(kept)).toEqual([undefined, TODAY, coming]);
});

test("a game that another copy outranks is not drawn from its preview", async () => {
  const [phone, other] = [new Phone(), new Phone()];
  await phone.play({ moves: 2 });
  const { record } = await other.play({ moves: 4 });
  await phone.restore(await other.backup());
  expect(await resumeGame(phone.tab, ID)).toMatchObject({ record, preview: undefined });
});
