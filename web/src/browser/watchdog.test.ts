import { afterEach, expect, test, vi } from "vitest";
import { Watchdog } from "./watchdog";

afterEach(() => void vi.useRealTimers());

test("only seconds in view count", () => {
  vi.useFakeTimers();
  let hidden = false;
  const giveUp = vi.fn();
  new Watchdog(() => hidden).start(10, giveUp);
  vi.advanceTimersByTime(6000);
  hidden = true;
  vi.advanceTimersByTime(3_600_000);
  hidden = false;
  vi.advanceTimersByTime(3999);
  expect(giveUp).not.toHaveBeenCalled();
  vi.advanceTimersByTime(60_000);
  expect(giveUp).toHaveBeenCalledOnce();
});
