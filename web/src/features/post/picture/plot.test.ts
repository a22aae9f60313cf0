import { beforeAll, expect, test } from "vitest";
import { speak } from "../../../i18n/sentences";
import { plotOf } from "./plot";

beforeAll(() => speak("en", { "party.game": "Game {n}", "party.step.round": "round" }));

test("faces that would hide each other stand side by side, and a leaver's where its line ends", () => {
  const lines = [
    [0, 40, 96],
    [0, 50, 100],
    [0, 20],
    [0, 10, 30],
  ];
  const plot = plotOf(
    { step: "round", goal: 100, panels: [{ lines, winner: null }] },
    [1, 0, 3, 2],
  );
  expect(plot.ends).toEqual([
    { seat: 2, x: 50, y: 80, lane: 0 },
    { seat: 3, x: 100, y: 70, lane: 0 },
    { seat: 0, x: 100, y: 4, lane: 1 },
    { seat: 1, x: 100, y: 0, lane: 0 },
  ]);
  expect(plot.lanes).toBe(1);
});

test("each game of a match has its own stretch, without those who had left", () => {
  const panels = [
    {
      lines: [
        [0, 8],
        [0, 4],
      ],
      winner: 0,
    },
    { lines: [[0, 2], [0]], winner: null },
  ];
  const plot = plotOf({ step: "attempt", goal: null, panels }, [0, 1]);
  expect(plot.lines.map(({ seat, points }) => [seat, points[0]?.x])).toEqual([
    [1, 0],
    [0, 0],
    [0, 52.5],
  ]);
  expect(plot.ticks.map(({ text, winner }) => [text, winner])).toEqual([
    ["Game 1", 0],
    ["Game 2", null],
  ]);
});
