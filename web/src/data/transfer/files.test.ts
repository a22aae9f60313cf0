// The list of files that `tests/engine/test_chat_files.py` gives to the terminal.

import { expect, onTestFinished, test } from "vitest";
import { constants } from "../../engine/constants";
import { Device } from "../../testing/device";
import "../../testing/file-reader";
import { printedBy } from "../../testing/python-engine";
import { readFiles } from "./reading";

const { read, refused, closed, photos } = printedBy<{
  read: Record<string, { files: string[] }>;
  refused: Record<string, [cause: string, file: string]>;
  closed: Record<string, [name: string, file: string]>;
  photos: Record<string, string>;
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

test.each(Object.entries(closed))("a closed file is named: %s", async (_, [name, hex]) => {
  const { unread } = await readFiles(tab, [fileOf(hex)], {});
  expect(unread.map(({ file }) => file)).toEqual([name]);
});

function limitText(bytes: number): void {
  const { chat } = constants.limits;
  constants.limits.chat = bytes;
  onTestFinished(() => void Object.assign(constants.limits, { chat }));
}

test.each(Object.entries(photos))("photos count as no text: %s", async (_, hex) => {
  limitText(50_000);
  const { posted, unread } = await readFiles(tab, [fileOf(hex)], {});
  expect([new Set(posted.map(({ date }) => date)).size, unread]).toEqual([3, []]);
});

test.each([
  ["8bit", "hello\n"],
  ["base64", btoa("hello\n")],
])("the text in mail has its limit: %s", async (encoding, line) => {
  limitText(50_000);
  const mail = new File([`Content-Transfer-Encoding: ${encoding}\n\n`, line.repeat(10_000)], "0");
  await expect(readFiles(tab, [mail], {})).rejects.toMatchObject({ cause: "too_large" });
});

test("all mail together has a limit", async () => {
  const mail = () => new File(["MIME-Version: 1.0\n\nhello"], "0");
  const large = Object.defineProperty(mail(), "size", { value: 2e9 - 1 });
  await expect(readFiles(tab, [mail(), large], {})).rejects.toMatchObject({
    cause: "too_much_mail",
    message: "0",
  });
});

test("a mail's reading shows its progress, and can be cancelled there", async () => {
  const stop = new AbortController();
  const shown: number[] = [];
  const onProgress = (done: number): void => {
    shown.push(done);
    stop.abort();
  };
  const reading = readFiles(tab, [fileOf(`${photos.mail}`)], { signal: stop.signal, onProgress });
  await expect(reading).rejects.toMatchObject({ cause: "cancelled" });
  expect(shown).toEqual([0]);
});
