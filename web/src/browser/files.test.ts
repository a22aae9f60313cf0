import { expect, test } from "vitest";
import "../testing/file-reader";
import { binaryKind, textPieces } from "./files";

test("a long text comes whole, in several pieces", async () => {
  const text = "DoCk1 Привіт 🎲\r\n".repeat(30_000);
  const pieces: string[] = [];
  for await (const piece of textPieces(new Blob([text]))) pieces.push(piece);
  expect([pieces.length > 1, pieces.join("") === text]).toEqual([true, true]);
});

test.each([
  ["PK\x03\x04zip", "zip"],
  ["\x89PNG\r\n", "picture"],
  ["\xff\xd8\xff\xe0", "picture"],
  ["%PDF-1.7", "pdf"],
  ["\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0 and so on", "binary"],
  ["\xcf\xf0\xe8\xe2\xb3\xf2 in Windows-1251", undefined],
])("a file is known by its content: %j", async (start, kind) => {
  expect(await binaryKind(new Blob([Buffer.from(start, "latin1")]))).toBe(kind);
});
