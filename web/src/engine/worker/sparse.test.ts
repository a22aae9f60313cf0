import { expect, test } from "vitest";
import { withoutZeros, withZeros } from "./sparse";

function memoryWith(...places: number[]) {
  const memory = new Uint8Array(1_000_003);
  for (const place of places) memory[place] = 7;
  return memory;
}

test.each([[[]], [[0]], [[65_535, 65_536]], [[300_000, 1_000_002]]])(
  "memory that is used at %j comes back whole from less than a fifth",
  async (places) => {
    const memory = memoryWith(...places);
    const stored = await withoutZeros(memory).arrayBuffer();
    expect(stored.byteLength).toBeLessThan(200_000);
    const restored = new Uint8Array(withZeros(stored));
    expect(restored).toHaveLength(memory.length);
    expect(restored.every((byte, at) => byte === memory[at])).toBe(true);
  },
);

test("what is cut short is refused", async () => {
  const stored = await withoutZeros(memoryWith(5, 900_000)).arrayBuffer();
  expect(() => withZeros(stored.slice(0, -1))).toThrow(RangeError);
});
