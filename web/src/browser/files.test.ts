import { expect, test } from "vitest";
import { binaryKind, textPieces } from "./files";

// Long enough for several pieces, whose ends fall inside characters.
const TEXT = "DoCk1 Привіт 🎲\r\n".repeat(30_000);
const utf16 = (text: string) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16 with a mark", utf16(`\ufeff${TEXT}`)],
  ["UTF-16 without one", utf16(TEXT)],
  ["big-endian UTF-16", utf16(TEXT).swap16()],
])("a text file is read in %s", async (_, bytes) => {
  const file = new Blob([bytes]);
  let text = "";
  for await (const piece of textPieces(file)) text += piece;
  expect([text === TEXT, await binaryKind(file)]).toEqual([true, undefined]);
});

test.each([
  ["PK\x03\x04zip", "zip"],
  ["\x89PNG\r\n", "picture"],
  ["\xff\xd8\xff\xe0", "picture"],
  ["%PDF-1.7", "pdf"],
  ["\x7fELF\x02\x01\x01 and so on", "binary"],
  ["\xcf\xf0\xe8\xe2\xb3\xf2 in Windows-1251", undefined],
])("a file is known by its content: %j", async (start, kind) => {
  expect(await binaryKind(new Blob([Buffer.from(start, "latin1")]))).toBe(kind);
});
