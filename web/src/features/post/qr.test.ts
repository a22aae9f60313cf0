import { expect, test } from "vitest";
import { qrOf } from "./qr";

test("a code has a quiet zone of four modules on every side", async () => {
  const { size = 0, path = "" } = (await qrOf("https://example.org/#/r/DoCk")) ?? {};
  const places = [...path.matchAll(/M(\d+) (\d+)/g)].flatMap(([, x, y]) => [Number(x), Number(y)]);
  expect([Math.min(...places), Math.max(...places) + 1]).toEqual([4, size - 4]);
});

test("a link that would need modules too fine to scan has no code", async () => {
  const sizes = [700, 730, 5000].map(async (length) => (await qrOf("a".repeat(length)))?.size);
  expect(await Promise.all(sizes)).toEqual([97, undefined, undefined]);
});
