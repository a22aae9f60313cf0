import { expect, test, vi } from "vitest";
import type { Chart } from "#generated/contract";
import en from "#generated/sentences/en";
import { speak } from "../../i18n/sentences";
import { Phone, soloSetup } from "../../testing/phone";
import { chartText } from "./party-words";

// The games' screens need a browser, and the chart's text needs none of them.
vi.mock("../../games/registry", () => ({}));
vi.mock("../../games/shared/seats", () => ({}));

test("the chart's text marks a seat that a bot took", async () => {
  speak("en", en);
  const { tab } = new Phone();
  const seats = ["Ann", "Bob"].map((name) => ({ name, bot: null, head_start: 0 }));
  const given = { setup: { ...soloSetup("1"), seats }, with_roll_off: false, id: "a" };
  const { record } = (await tab.engine.ask("play.new_game", { ...given, ...tab.clock() })).state;
  const state = await tab.engine.ask("seats.depart", { record, seat: 0, bot: "steady" });
  const chart = {
    step: "round",
    panels: [
      {
        lines: [
          [0, 100],
          [0, 7],
        ],
      },
    ],
  } as Chart;
  expect(chartText(state, chart).slice(1)).toEqual(["Ann · with a bot: 100", "Bob: 7"]);
});
