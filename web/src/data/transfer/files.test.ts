// The list of files that `tests/engine/test_chat_files.py` gives to the terminal.

import { expect, test } from "vitest";
import { Device } from "../../testing/device";
import "../../testing/file-reader";
import { printedBy } from "../../testing/python-engine";
import { readFiles } from "./reading";

const { read, refused } = printedBy<{
  read: Record<string, { files: string[] }>;
  refused: Record<string, [cause: string, file: string]>;
}>("tests.chat_files");

const tab = new Device().openTab();
const fileOf = (hex: string, place = 0) => new File([Buffer.from(hex, "hex")], `${place}`);

test.each(Object.entries(read))("a file gives its results and problems: %s", async (_, own) => {
  const { files, ...expected } = own;
  const { source, posted, problems, unread } = await readFiles(tab, files.map(fileOf), {});
  expect({
    dates: [...new Map(posted.map(({ code, date }) => [code, date])).values()],
    problems: problems.map(({ file, line, cause }) => [file ?? null, line, cause]),
    unread: unread.map(({ file, why }) => [file, why]),
  }).toEqual(expected);
  expect(source).toBe("chat");
});

test.each(Object.entries(refused))("a file is refused by name: %s", async (_, [cause, hex]) => {
  await expect(readFiles(tab, [fileOf(hex)], {})).rejects.toMatchObject({
    cause,
    message: expect.stringMatching(/^0/),
  });
});
