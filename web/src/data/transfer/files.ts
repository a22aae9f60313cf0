// Opens chats and backups as apps save them: text, zips, mail with its attachments, and mailboxes.
// `cli/files.py` does the same for the terminal. `tests/chat_files.py` checks both.

import { binaryKind, MOST_DEPTH, START_BYTES, textOf } from "../../browser/files";
import type { ZipEntry } from "../../browser/zip";
import { constants } from "../../engine/constants";
import { Failure, FileFailure } from "../../engine/failure";
import { checkCancelled, type Job } from "../../engine/slices";
import type { Data } from "../data";
import { type Message, mailSigns, messagesOf, partsOf } from "./mail";
import { linesOf } from "./mail-lines";

/** A zip's entry, or a part of a mail, that could not be opened. */
export interface Unread {
  file: string;
  why: "damaged" | "compression" | "password" | "nested" | "inner_zip";
}

export interface Text {
  /** Its path, such as `export.zip/chat.txt`. */
  name: string;
  text: Blob;
  isBackup: boolean;
}

/** With its attachments. */

/** The texts in some files. The limits hold for all of them together. */
export async function openFiles(data: Data, files: Blob[], job: Job) {
  const opened = new OpenedFiles(data, job);
  for (const file of files) await opened.add(file instanceof File ? file.name : "", file, 0);
  const { texts, unread, innerZips, notText } = opened;
  // A photo among the files of an export is skipped, but photos alone are a mistake.
  if (notText && !(texts.length || unread.length || innerZips.length)) throw notText;
  return { texts, unread, innerZips };
}

function notFetched(): never {
  throw new Failure("not_fetched");
}

class OpenedFiles {
  readonly texts: Text[] = [];
  readonly unread: Unread[] = [];
  /** A zip in a zip is nearly always one of the chat's attachments, and is not opened. */
  readonly innerZips: string[] = [];
  notText: Failure | undefined;
  /** The bytes of text that may still be added. */
  private room = constants.limits.chat;
  private mailRoom = constants.limits.mail;
  private entries = 0;

  constructor(
    private readonly data: Data,
    private readonly job: Job,
  ) {}

  async add(name: string, file: Blob, depth: number): Promise<void> {
    checkCancelled(this.job);
    if (depth && !file.size) return;
    const kind = name && !file.size ? "empty" : await binaryKind(file);
    if (!kind) await this.addText(name, file, depth);
    else if (kind !== "zip") this.notText ??= new FileFailure(`is_${kind}`, name);
    else if (depth < MOST_DEPTH) await this.addZip(name, file, depth);
    else this.skip(name, "nested");
  }

  private async addText(name: string, file: Blob, depth: number): Promise<void> {
    const { isMail, hasBase64 } = await mailSigns(file);
    const messages = isMail ? await this.messagesIn(name, file, depth) : [];
    const isMime = messages.some((message) => message.isMime);
    if (!isMime || depth === MOST_DEPTH) {
      // A mail that cannot be taken apart is searched as text, which misses its encoded parts.
      if (isMime || hasBase64) this.skip(name, isMime ? "nested" : "damaged");
      return this.keep(name, file, depth);
    }
    if (messages.length > 1) this.count(name, messages.length);
    for (const [place, message] of messages.entries()) {
      await this.addMail(messages.length > 1 ? `${name}/${place + 1}` : name, message, depth);
    }
  }

  /** A backup that was chosen as it is may have any size. */
  private async keep(name: string, text: Blob, depth: number): Promise<void> {
    const start = await textOf(text.slice(0, START_BYTES));
    const kind = await this.data.engine.ask("receiving.kind_of_text", { start });
    if (kind === "csv" && !depth) this.notText ??= new FileFailure("is_csv", name);
    if (kind === "csv") return;
    if (kind === "chat" || depth) this.room -= text.size;
    if (this.room < 0) throw new FileFailure("too_large", name);
    this.texts.push({ name, text, isBackup: kind === "backup" });
  }

  private skip(file: string, why: Unread["why"]): undefined {
    this.unread.push({ file, why });
  }

  private count(name: string, entries: number): void {
    this.entries += entries;
    if (this.entries > constants.limits.zip_entries)
      throw new FileFailure("too_many_entries", name);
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
      if (!depth) throw new FileFailure("bad_zip", name);
      return this.skip(name, "damaged");
    }
    if (!depth && entries.length && entries.every(({ locked }) => locked)) {
      throw new FileFailure("locked_zip", name);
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
    let refusal: Failure | undefined;
    const isWanted = async (start: Blob): Promise<boolean> => {
      if (await binaryKind(start)) return false;
      refusal = this.tooLarge(name, entry.size, (await mailSigns(start)).isMail);
      return !refusal;
    };
    const file = await entry.unpack(isWanted).catch(() => this.skip(name, "damaged"));
    if (refusal) throw refusal;
    if (!file) return;
    if ((await binaryKind(file)) === "zip") this.innerZips.push(name);
    else await this.add(name, file, depth);
  }

  private tooLarge(name: string, size: number, isMail: boolean): Failure | undefined {
    if (size <= (isMail ? this.mailRoom : this.room)) return;
    return new FileFailure(isMail ? "too_much_mail" : "too_large", name);
  }

  private async messagesIn(name: string, file: Blob, depth: number): Promise<Message[]> {
    const refusal = this.tooLarge(name, file.size, true);
    if (refusal) throw refusal;
    this.mailRoom -= file.size;
    const pieces = linesOf(file, (done) => {
      checkCancelled(this.job);
      if (!depth) this.job.onProgress?.(done);
    });
    let { room } = this;
    return messagesOf(pieces, (length) => {
      room -= length;
      if (room < 0) throw new FileFailure("too_large", name);
    });
  }

  private async addMail(name: string, message: Message, depth: number): Promise<void> {
    const { default: parser } = await import("postal-mime").catch(notFetched);
    const parts = await partsOf(message, parser).catch(() => this.skip(name, "damaged"));
    for (const [filename, content] of parts ?? []) {
      await this.add(filename ? `${name}/${filename}` : name, content, depth + 1);
    }
  }
}
