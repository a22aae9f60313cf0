// Takes mail and mailboxes apart a piece at a time, so that no photo is held in the tab's memory.
// `cli/mail.py` does the same for the terminal.

import type PostalMime from "postal-mime";
import { START_BYTES } from "../../browser/files";
import { Base64Body } from "./base64-body";
import { linesOf } from "./mail-lines";

export interface Message {
  /** Mail without MIME headers has nothing encoded, and is read as any text is. */
  isMime: boolean;
  text: string;
  /** The parser would hold these several times over, so they are taken out of the text. */
  bodies: Base64Body[];
}

type Part = [filename: string | null | undefined, content: Blob];

const MOST_HEADERS = 500;
const HEADER = /^(?:[!-9;-~]+:|[ \t])/;
const MIME = "mime-version|content-type|content-transfer-encoding|received";
const MIME_HEADER = new RegExp(`^(?:${MIME}):`, "i");
const MAIL_HEADER = new RegExp(`^(?:from|subject|${MIME}):`, "i");
const BASE64_HEADER = /^content-transfer-encoding: *base64/i;
const FROM_LINE = /^From(?: |$)/i;

function hasHeader(lines: string[], wanted: RegExp): boolean {
  const ends = (line: string): boolean => wanted.test(line) || !HEADER.test(line);
  return wanted.test(lines.slice(0, MOST_HEADERS + 1).find(ends) ?? "");
}

/** Whether a file starts as a mail or a mailbox does, and whether an encoded part begins there. */
export async function mailSigns(file: Blob) {
  const lines = (await linesOf(file.slice(0, START_BYTES)).next()).value ?? [];
  const isMailbox = FROM_LINE.test(lines[0] ?? "") && hasHeader(lines.slice(1), MAIL_HEADER);
  return {
    isMail: isMailbox || hasHeader(lines, MIME_HEADER),
    hasBase64: lines.some((line) => BASE64_HEADER.test(line)),
  };
}

/** Those of a mailbox, or the single mail. `onHeld` gets the size of all that stays in memory. */
export async function messagesOf(
  pieces: AsyncIterable<string[]>,
  onHeld: (length: number) => void,
): Promise<Message[]> {
  const messages: Message[] = [];
  let [lines, bodies]: [string[], Base64Body[]] = [[], []];
  let body: Base64Body | undefined;
  let isMailbox: boolean | undefined;
  // Where the latest headers begin, and whether they follow a From line or declare base64.
  let [headersAt, afterFrom, isBase64] = [0, false, false];
  const message = () => ({ isMime: hasHeader(lines, MIME_HEADER), text: lines.join("\n"), bodies });

  for await (const piece of pieces) {
    for (const line of piece) {
      isMailbox ??= FROM_LINE.test(line);
      if (isBase64 && !HEADER.test(line)) {
        body = new Base64Body(lines.slice(headersAt).join("\n"), onHeld);
        bodies.push(body);
        lines.push("");
        [headersAt, isBase64] = [lines.length, false];
      }
      const isFrom = isMailbox && FROM_LINE.test(line);
      if (body) {
        if (!isFrom && body.takes(line)) continue;
        await body.decode(true);
        body = undefined;
      }
      // Only its headers show that a message has begun, since a body may say "From" too.
      if (afterFrom && MAIL_HEADER.test(line)) {
        const headers = lines.splice(headersAt - 1).slice(1);
        if (lines.length) messages.push(message());
        [lines, bodies, headersAt, afterFrom] = [headers, [], 0, false];
      }
      const declaresBase64 = BASE64_HEADER.test(line);
      isBase64 ||= declaresBase64;
      // Whatever else stands in that part is plain text.
      lines.push(declaresBase64 ? "Content-Transfer-Encoding: 8bit" : line);
      onHeld(line.length + 1);
      if (!HEADER.test(line)) [headersAt, afterFrom] = [lines.length, isFrom];
    }
    await body?.decode(false);
  }
  await body?.decode(true);
  return [...messages, message()];
}

/** Throws if the message is past one of the parser's limits. */
export async function partsOf({ isMime, text, bodies }: Message, parser: typeof PostalMime) {
  const parts = isMime ? await parsed(text, parser) : [[null, new Blob([text])] as Part];
  for (const { headers, content } of bodies) {
    const [attachment] = (await parser.parse(`${headers}\n\n`)).attachments;
    parts.push([attachment?.filename, content]);
  }
  return parts;
}

async function parsed(text: string, parser: typeof PostalMime): Promise<Part[]> {
  const mail = await parser.parse(text);
  // The parser drops what follows the last boundary, and everything if it finds no boundary.
  const type = mail.headers.find(({ key }) => key === "content-type")?.value ?? "";
  const boundary = /boundary="?([^";]+)/i.exec(type)?.[1];
  const end = text.includes(`\n--${boundary}`) ? `\n--${boundary}--` : "\n\n";
  const dropped = boundary && text.includes(end) ? text.slice(text.indexOf(end) + end.length) : "";
  const asText = (own?: string): Part[] => (own?.trim() ? [[null, new Blob([own])]] : []);
  return [
    ...[mail.text, mail.html].flatMap(asText),
    ...mail.attachments.map((own): Part => [own.filename, new Blob([own.content as BlobPart])]),
    ...asText(dropped),
  ];
}
