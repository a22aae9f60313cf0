// Opens chats and backups as apps save them: text, zips, mail with its attachments, and mailboxes.
// `cli/files.py` does the same for the terminal. `tests/chat_files.py` checks both.

import { binaryKind, START_BYTES, textOf } from "../../browser/files";
import type { ZipEntry } from "../../browser/zip";
import { constants } from "../../engine/constants";
import { Failure } from "../../engine/failure";
import { checkCancelled, type Job } from "../../engine/slices";
import type { Data } from "../data";

/** A zip's entry, or a part of a mail, that could not be opened. */
export interface Unread {
  file: string;
  why: "damaged" | "compression" | "password";
}

export interface Text {
  /** Its path, such as `export.zip/chat.txt`. */
  name: string;
  text: Blob;
  isBackup: boolean;
}

/** How deep files may be nested: enough for a zip in a mail in a zip. */
const MOST_DEPTH = 3;
const HEADERS = "(?:(?:[!-9;-~]+:|[ \t])[^\n]*\n){0,500}?";
const MIME = "mime-version|content-type|content-transfer-encoding|received";
/** Mail without MIME headers has nothing encoded, and is read as any text is. */
const MAIL = new RegExp(`^${HEADERS}(?:${MIME}):`, "i");
/** The line before each message of a mailbox. Headers must follow, as a body may say "From" too. */
const FROM_LINE = new RegExp(
  `(?:^|\n)From(?: [^\n]*)?\n(?=${HEADERS}(?:from|subject|${MIME}):)`,
  "i",
);

/** A space that an editor has left on a blank line would hide the end of the headers. */
async function mailText(file: Blob): Promise<string> {
  const lines = (await textOf(file)).replaceAll("\0", "").split(/\r\n?|\n/);
  return lines.map((line) => line.trimEnd()).join("\n");
}

async function isMail(file: Blob): Promise<boolean> {
  const start = await mailText(file.slice(0, START_BYTES));
  return MAIL.test(start) || start.search(FROM_LINE) === 0;
}

/** The texts in some files. The limits hold for all of them together. */
export async function openFiles(data: Data, files: Blob[], job: Job) {
  const opened = new OpenedFiles(data, job);
  for (const file of files) await opened.add(file instanceof File ? file.name : "", file, 0);
  const { texts, unread, notText } = opened;
  // A photo among the files of an export is skipped, but one chosen alone is a mistake.
  if (notText && !texts.length && !unread.length) throw notText;
  return { texts, unread };
}

function notFetched(): never {
  throw new Failure("not_fetched");
}

class OpenedFiles {
  readonly texts: Text[] = [];
  readonly unread: Unread[] = [];
  notText: Failure | undefined;
  /** The bytes of text that may still be added. */
  private room = constants.limits.chat;
  private entries = 0;

  constructor(
    private readonly data: Data,
    private readonly job: Job,
  ) {}

  async add(name: string, file: Blob, depth: number): Promise<void> {
    checkCancelled(this.job);
    const kind = name && !file.size ? "empty" : await binaryKind(file);
    if (!kind) await this.addText(name, file, depth);
    else if (kind === "zip" && depth < MOST_DEPTH) await this.addZip(name, file, depth);
    else if (kind !== "zip" && !depth) this.notText ??= new Failure(`is_${kind}`, name);
  }

  private async addText(name: string, file: Blob, depth: number): Promise<void> {
    if (depth === MOST_DEPTH || !(await isMail(file))) return this.keep(name, file, depth);
    if (file.size > this.room) throw new Failure("too_large", name);
    const text = await mailText(file);
    const messages = MAIL.test(text) ? [text] : text.split(FROM_LINE).slice(1);
    if (!messages.some((message) => MAIL.test(message))) return this.keep(name, file, depth);
    if (messages.length > 1) this.count(name, messages.length);
    for (const [place, message] of messages.entries()) {
      await this.addMail(messages.length > 1 ? `${name}/${place + 1}` : name, message, depth);
    }
  }

  /** A backup that was chosen as it is may have any size. */
  private async keep(name: string, text: Blob, depth: number): Promise<void> {
    const start = await textOf(text.slice(0, START_BYTES));
    const kind = await this.data.engine.ask("receiving.kind_of_text", { start });
    if (kind === "csv" && !depth) this.notText ??= new Failure("is_csv", name);
    if (kind === "csv") return;
    if (kind === "chat" || depth) this.room -= text.size;
    if (this.room < 0) throw new Failure("too_large", name);
    this.texts.push({ name, text, isBackup: kind === "backup" });
  }

  private skip(file: string, why: Unread["why"]): undefined {
    this.unread.push({ file, why });
  }

  private count(name: string, entries: number): void {
    this.entries += entries;
    if (this.entries > constants.limits.zip_entries) throw new Failure("too_many_entries", name);
  }

  private async addZip(name: string, file: Blob, depth: number): Promise<void> {
    const { entriesOf } = await import("../../browser/zip").catch(notFetched);
    const entries: ZipEntry[] = [];
    try {
      for await (const entry of entriesOf(file)) {
        this.count(name, 1);
        if (entry.size) entries.push(entry);
      }
    } catch (error) {
      if (error instanceof Failure) throw error;
      if (!depth) throw new Failure("bad_zip", `${name}: ${(error as Error).message}`);
      return this.skip(name, "damaged");
    }
    if (!depth && entries.length && entries.every(({ locked }) => locked)) {
      throw new Failure("locked_zip", name);
    }
    for (const [place, entry] of entries.entries()) {
      checkCancelled(this.job);
      if (!depth) this.job.onProgress?.(place / entries.length);
      await this.addEntry(`${name}/${entry.name}`, entry, depth + 1);
    }
  }

  private async addEntry(name: string, entry: ZipEntry, depth: number): Promise<void> {
    if (entry.locked) return this.skip(name, "password");
    if (!entry.canUnpack) return this.skip(name, "compression");
    let tooLarge = false;
    const isWanted = async (start: Blob): Promise<boolean> => {
      if (await binaryKind(start)) return false;
      tooLarge = entry.size > this.room;
      return !tooLarge;
    };
    const text = await entry.unpack(isWanted).catch(() => this.skip(name, "damaged"));
    if (tooLarge) throw new Failure("too_large", name);
    if (text) await this.addText(name, text, depth);
  }

  private async addMail(name: string, text: string, depth: number): Promise<void> {
    if (!MAIL.test(text)) return this.keep(name, new Blob([text]), depth);
    const { default: PostalMime } = await import("postal-mime").catch(notFetched);
    const mail = await PostalMime.parse(text).catch(() => undefined);
    if (!mail) return this.skip(name, "damaged");
    for (const body of [mail.text, mail.html]) {
      if (body) await this.add(name, new Blob([body]), depth + 1);
    }
    for (const { filename, content } of mail.attachments) {
      const own = filename ? `${name}/${filename}` : name;
      await this.add(own, new Blob([content as BlobPart]), depth + 1);
    }
  }
}
