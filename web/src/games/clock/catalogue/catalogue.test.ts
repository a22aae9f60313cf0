import { beforeEach, expect, test, vi } from "vitest";
import en from "#generated/sentences/en";
import { clocks, type Rules, shelves } from "#generated/watches";
import { speak } from "../../../i18n/sentences";
import { linesOf } from "./lines";
import { lookOf } from "./looks";
import { twinsOf, zoneText } from "./rules";

vi.stubGlobal("navigator", { languages: ["en-GB"] });
beforeEach(() => speak("en", en));

const watches = shelves.flat();
const plain: Rules = { ...clocks["clock-kids"].rules, barred: [] };
const said = (rules: Partial<Rules>): string[] =>
  linesOf({ ...plain, ...rules }).map(({ text }) =>
    text.replaceAll("\u00a0", " ").replaceAll("\u2060", ""),
  );

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) => {
    const share = Number.parseInt(colour.slice(start, start + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each(watches)("the numerals of %s stand out from its enamel", (watch) => {
  const { ink, enamel } = lookOf(watch);
  const both = [ink, enamel].map((colour) => luminance(colour) + 0.05);
  expect(Math.max(...both) / Math.min(...both)).toBeGreaterThan(4.5);
});

test("no two watches have the same case or the same enamel", () => {
  const looks = watches.map(lookOf);
  expect(new Set(looks.map(({ shape, metal }) => shape + metal)).size).toBe(watches.length);
  expect(new Set(looks.map(({ enamel }) => enamel)).size).toBe(watches.length);
});

test.each([
  [0, "Finish on exactly 50.", "50"],
  [3, "Finish on 50 to 53, and no higher.", "50–53"],
  [null, "Reach 50 or more.", "50+"],
])("a window of %s is told first", (window, line, plate) => {
  expect(said({ window })[0]).toBe(line);
  expect(zoneText({ ...plain, window })).toBe(plate);
});

test.each<[Partial<Rules>, string]>([
  [{ barred: [5, 6, 7, 20, 30, 31] }, "No stopping in a ravine: 5–7, 20, 30–31."],
  [{ ladders: [[4, 9]] }, "Stop exactly on a ladder’s foot to climb: 4 to 9."],
  [{ bonuses: [0, 0, 15] }, "Good roll 3 of a turn adds 15."],
  [{ bonuses: [0, 5, 10] }, "Good rolls 2 to 3 of a turn add 5, 10."],
  [{ twin: 6 }, "Chained hours are taken together, such as 2 and 8."],
  [{ twin: 1 }, "An hour also takes the next: 2 takes 3."],
])("%j adds one line with its numbers", (rules, line) => {
  expect(said(rules).filter((own) => !said({}).includes(own))).toEqual([line]);
});

test("no chain leads from a cracked hour or to it", () => {
  const hours = twinsOf({ ...plain, twin: 4, fatal: [12] });
  expect(hours).toHaveLength(10);
  expect(hours).toContainEqual([9, 1]);
  expect(hours.flat()).not.toContain(12);
});

test("every watch's twin is one that the lines can tell", () => {
  const twins = new Set(Object.values(clocks).map(({ rules }) => rules.twin));
  expect([...twins].sort()).toEqual([0, 1, 6]);
});
