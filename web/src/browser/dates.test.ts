import { afterEach, expect, test, vi } from "vitest";
import { addDays, dateOf, isDate, startOf } from "./dates";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["Pacific/Kiritimati", "2026-12-31T10:00:00Z", "2027-01-01", 24 * 3600],
  ["Etc/GMT+12", "2027-01-01T11:59:59Z", "2026-12-31", 1],
  ["Europe/Kyiv", "2027-03-27T22:30:00Z", "2027-03-28", 22.5 * 3600],
  ["Europe/Kyiv", "2027-10-30T21:30:00Z", "2027-10-31", 24.5 * 3600],
  ["America/Santiago", "2027-09-05T03:30:00Z", "2027-09-04", 1800],
  ["UTC", "2028-02-29T23:00:00Z", "2028-02-29", 3600],
])(
  "the day is the local date, and ends at the local midnight: %s %s",
  (zone, time, date, secondsLeft) => {
    vi.stubEnv("TZ", zone);
    const now = Date.parse(time);
    expect([dateOf(now), (startOf(addDays(date, 1)) - now) / 1000]).toEqual([date, secondsLeft]);
  },
);

test("only a real date is one", () => {
  expect(["2028-02-29", "2027-02-29", "2027-1-1", ""].map(isDate)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
