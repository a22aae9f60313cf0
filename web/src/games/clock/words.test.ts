import { beforeEach, expect, test } from "vitest";
import type { Types } from "#generated/games/clock";
import en from "#generated/sentences/en";
import { speak } from "../../i18n/sentences";
import type { GameUi } from "../shared/game-ui";
import { cueOf } from "../shared/story";
import { CUES, WATCH_CUES } from "./sounds";
import { sumText } from "./view";
import { tell } from "./words";

beforeEach(() => speak("en", en));

const seat = 0;

test.each<[Types["event"], string, string]>([
  [
    { type: "fatal_one", seat, face: 12, lost: 9, hours: [], total: 9 },
    "fatal one",
    "12 is cracked",
  ],
  [{ type: "full_circle", seat }, "Full circle", "bell"],
  [{ type: "half_circle", seat, bonus: 20 }, "sixth roll", "+20"],
  [{ type: "jumped", seat, total: 11, score: 30 }, "Jump of 13", "ladder, to 30"],
  [{ type: "finished", seat, total: 103 }, "Exactly", "Finished on 103"],
])("%j is told in a watch's own words", (event, classic, own) => {
  expect(tell(event, String, "clock")).toContain(classic);
  expect(tell(event, String, "watch-mirror")).toContain(own);
  expect(tell(event, String, "watch-mirror")).not.toContain(classic);
});

test("a bust with nothing in the bank does not say that a bank is lost", () => {
  const bust: Types["event"] = { type: "bust", seat, face: 4, lost: 0, hours: [4], total: -4 };
  expect(tell(bust, String, "watch-usurer")).toBe("Bust: hour 4 was taken. The turn is lost.");
});

test("a minus hour is subtracted in the bank's sum", () => {
  const part = { doubled: false, minus: false, bonus: 0, twin: null };
  const parts = [
    { ...part, face: 4, minus: true },
    { ...part, face: 12 },
    { ...part, face: 5, minus: true, doubled: true, bonus: 12 },
  ];
  expect(sumText(parts)).toBe("−4 + 12 − 5×2 + 12");
});

test("a twin's snap is heard only when no other rule has a sound", () => {
  const ui = { cues: CUES, cuesOn: () => WATCH_CUES };
  const heard = (...events: Types["event"][]) =>
    cueOf(ui as unknown as GameUi, events, "watch-domino");
  const twinned: Types["event"] = { type: "twinned", seat, face: 4, twin: 5 };
  expect(heard(twinned)).toBe("snap");
  expect(heard({ type: "half_circle", seat, bonus: 15 }, twinned)).toBe("half");
});
