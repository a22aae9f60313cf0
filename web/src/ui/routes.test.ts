import { expect, test } from "vitest";
import { href, parseRoute } from "./routes";

test.each([
  "#/",
  "#/daily/clock",
  "#/daily/top3/2028-02-29",
  "#/game/abc",
  "#/new/bots",
  "#/new/real/echo",
  "#/cabinet",
  "#/cabinet/echo",
  "#/r/DoCk1abc",
  "#/review/game/abc",
  "#/review/code/DoCk1abc",
  "#/sheet/top3/abc",
  "#/fairness/clock/abc",
  "#/archive/top3/2027-01",
  "#/friends/week/top3/2027-01-01",
  "#/friends/month/clock/2027-01-01",
  "#/friends/all/top3",
  "#/friends/challenges",
  "#/friend/42",
  "#/friends/week/2027-01-01",
  "#/new/link",
  "#/daily/puzzles",
  "#/game/abc/3",
  "#/r/PuZl1abc",
  "#/retry/game/abc/7",
  "#/idea/clock/jump",
  "#/practice/top3/joker",
  "#/practice",
  "#/stats/puzzles",
  "#/paste/shared",
  "#/paste",
  "#/paste/mine",
  "#/backup",
  "#/settings",
  "#/lesson",
  "#/lesson/top3",
  "#/rules/top3",
  "#/strategy/clock",
  "#/stats",
])("an address is read and written alike: %s", (address) => {
  expect(href(parseRoute(address))).toBe(address);
});

test.each([
  "#/idea/clock/joker",
  "#/retry/game/abc",
  "#/daily/chess",
  "#/daily/clock/2027-02-30",
  "#/new/x",
  "#/new/bots/x",
  "#/cabinet/clock",
  "#/constructor",
  "#//x",
])("an address that leads nowhere: %s", (address) =>
  expect(parseRoute(address)).toEqual({ screen: "notFound" }),
);

test("slashes that a chat app has escaped are read", () => {
  expect(parseRoute("#%2Fr%2fDoCk1abc")).toEqual({ screen: "r", codes: "DoCk1abc" });
});

test("a link that was posted under #/p/ opens as any other", () => {
  expect(parseRoute("#/p/PuZl1abc")).toEqual({ screen: "r", codes: "PuZl1abc" });
});

test.each([
  ["#/daily/clock.", "#/daily/clock"],
  ["#/daily/clock/", "#/daily/clock"],
  ["#/daily/top3/2027-01-01),", "#/daily/top3/2027-01-01"],
  ["#/daily/clock%20", "#/daily/clock"],
  ["#/daily/clock%C2%BB", "#/daily/clock"],
  ["#/daily/clock_", "#/daily/clock"],
  ["#/daily/clock&utm_source=x", "#/daily/clock"],
  ["#/daily/clock%3Ffbclid%3Da", "#/daily/clock"],
  ["#/friend/42/top3", "#/friend/42"],
  ["#/friends/week?fbclid=a", "#/friends/week"],
  ["#/?fbclid=a", "#/"],
  ["#_=_", "#/"],
  ["#/%", "#/"],
  ["#/daily/clock%20now", "#/daily/clock"],
  ["#/r/%20DoCk1a%20b%0A%3E%20c", "#/r/DoCk1abc"],
  ["#/r/DoCk1%E2%80%8Babc%0Adef?x=DoCk", "#/r/DoCk1abcdef"],
])("what a chat app adds to an address is passed over: %s", (altered, address) => {
  expect(href(parseRoute(altered))).toBe(address);
});
