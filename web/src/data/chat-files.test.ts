import { expect, test } from "vitest";
import { textPieces } from "../browser/files";
import { Device } from "../testing/device";
import { printedBy } from "../testing/python-engine";
import { chatTexts } from "./chat-files";
import { receiveChats } from "./receiving";

const { codes, kinds, refused } = printedBy<{
  codes: string[];
  kinds: Record<string, string[]>;
  refused: Record<string, string>;
}>("tests.chat_files");

const fileOf = (hex: string, place = 0) => new File([Buffer.from(hex, "hex")], `file${place}.dat`);

async function read(files: File[]) {
  const texts = await chatTexts(files);
  const chats = texts.map(({ name, text }) => ({ name, pieces: textPieces(text) }));
  return receiveChats(new Device().openTab(), chats);
}

test.each(Object.entries(kinds))("every kind gives the same results: %s", async (_, files) => {
  const { results, problems } = await read(files.map(fileOf));
  expect([results.map(({ code }) => code), problems]).toEqual([codes, []]);
});

test.each(Object.entries(refused))("a file is refused by name: %s", async (cause, hex) => {
  await expect(chatTexts([fileOf(hex)])).rejects.toMatchObject({
    cause,
    message: expect.stringContaining("file0.dat"),
  });
});

test("a problem names its file where there are several", async () => {
  const cut = new File([`\n${codes[0]?.slice(0, -3)}`], "second.html");
  const { problems } = await read([fileOf(kinds.zip?.[0] ?? ""), cut]);
  expect(problems).toMatchObject([{ file: "second.html", line: 2, cause: "cut" }]);
});
