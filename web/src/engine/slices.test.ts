import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { mapInSlices } from "./slices";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("slices grow to a short time and no further, and shrink when the items get slow", async () => {
  const costs = [...Array(200).fill(1), ...Array(60).fill(5)];
  const sizes: number[] = [];
  const done = await mapInSlices(costs, {}, async (slice) => {
    sizes.push(slice.length);
    vi.advanceTimersByTime(slice.reduce((sum, cost) => sum + cost));
    return slice;
  });
  expect(done).toEqual(costs);
  expect([sizes.slice(0, 7), Math.max(...sizes), sizes.at(-2)]).toEqual([
    [1, 2, 4, 8, 15, 15, 15],
    15,
    3,
  ]);
});

test("a cancelled job sends no further slice", async () => {
  const stop = new AbortController();
  const work = vi.fn(async () => []);
  const running = mapInSlices(
    [1, 2, 3],
    { signal: stop.signal, onProgress: () => stop.abort() },
    work,
  );
  await expect(running).rejects.toMatchObject({ cause: "cancelled" });
  expect(work).toHaveBeenCalledTimes(1);
});
