// Chats as apps save them: text, zips, and mail with its attachments. Each is told by its content.
// `cli/files.py` does the same for the terminal.

import { binaryKind, SAMPLE_BYTES, textPieces } from "../browser/files";
import { BadZip, openZip, type ZipEntry } from "../browser/zip";
import { facts } from "../engine/facts";
import { Failure } from "../engine/failure";
import { checkCancelled, type Job } from "../engine/slices";

export interface ChatText {
  /** Where it stood, such as `export.zip/chat.txt`. Empty for pasted text. */
  name: string;
  text: Blob;
}

/** A zip in a mail in a zip. */
const MOST_DEPTH = 3;
const HEADERS = /^(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)+/;
const MAIL_HEADER = /^(?:mime-version|content-type|content-transfer-encoding|received):/im;

async function wholeText(file: Blob): Promise<string> {
  let text = "";
  for await (const piece of textPieces(file)) text += piece;
  return text.replace(/\r\n?/g, "\n");
}

export async function isMail(file: Blob): Promise<boolean> {
  const [headers = ""] = (await wholeText(file.slice(0, SAMPLE_BYTES))).match(HEADERS) ?? [];
  return MAIL_HEADER.test(headers);
}

/** The texts in some files. The limits hold for all of them together. */
export async function chatTexts(files: Blob[], job: Job = {}): Promise<ChatText[]> {
  const unpacking = new Unpacking(job);
  for (const file of files) await unpacking.add(file instanceof File ? file.name : "", file, 0);
  // A photo among the parts of an export is passed over, but one chosen alone is a mistake.
  if (!unpacking.texts.length && unpacking.refusal) throw unpacking.refusal;
  return unpacking.texts;
}

class Unpacking {
  readonly texts: ChatText[] = [];
  refusal: Failure | undefined;
  private room = facts.limits.chat;
  private entries = 0;

  constructor(private readonly job: Job) {}

  async add(name: string, file: Blob, depth: number): Promise<void> {
    checkCancelled(this.job);
    const kind = await binaryKind(file);
    if (kind === "zip") return depth < MOST_DEPTH ? this.addZip(name, file, depth) : undefined;
    if (kind || (name && !file.size)) {
      if (!depth) this.refusal ??= new Failure(`is_${kind ?? "empty"}`, name);
      return;
    }
    if (file.size > this.room) throw new Failure("too_large", name);
    if (depth < MOST_DEPTH && (await isMail(file))) return this.addMail(name, file, depth);
    this.room -= file.size;
    this.texts.push({ name, text: file });
  }

  private async addZip(name: string, file: Blob, depth: number): Promise<void> {
    try {
      const zip = await openZip(file);
      this.entries += zip.count;
      if (this.entries > facts.limits.zip_entries) throw new Failure("too_many_entries", name);
      for (const [place, entry] of (await zip.entries()).entries()) {
        checkCancelled(this.job);
        if (!depth) this.job.onProgress?.(place / zip.count);
        if (entry.locked) throw new Failure("locked_zip", name);
        const inner = `${name}/${entry.name}`;
        const text = entry.size > 0 && (await this.textOf(entry, inner));
        if (text) await this.add(inner, text, depth + 1);
      }
    } catch (error) {
      throw error instanceof BadZip ? new Failure("bad_zip", `${name}: ${error.message}`) : error;
    }
  }

  /** Undefined for a photo or the like, of which only the start is unpacked. */
  private async textOf(entry: ZipEntry, name: string): Promise<Blob | undefined> {
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    for await (const piece of entry.pieces()) {
      const sampled = size >= SAMPLE_BYTES;
      pieces.push(piece);
      size += piece.length;
      if (size < SAMPLE_BYTES) continue;
      if (!sampled && (await binaryKind(new Blob(pieces)))) return undefined;
      if (Math.max(size, entry.size) > this.room) throw new Failure("too_large", name);
    }
    const whole = new Blob(pieces);
    return (await binaryKind(whole)) ? undefined : whole;
  }

  private async addMail(name: string, file: Blob, depth: number): Promise<void> {
    const { default: PostalMime } = await import("postal-mime").catch(() => {
      throw new Failure("not_fetched");
    });
    // A space that an editor has left on the blank line would hide the end of the headers.
    const lines = (await wholeText(file)).split("\n").map((line) => line.trimEnd());
    const mail = await PostalMime.parse(lines.join("\n")).catch((error: Error) => {
      throw new Failure("damaged", `${name}: ${error.message}`);
    });
    for (const body of [mail.text, mail.html]) {
      if (body) await this.add(name, new Blob([body]), depth + 1);
    }
    for (const { filename, content } of mail.attachments) {
      const own = filename ? `${name}/${filename}` : name;
      await this.add(own, new Blob([content as BlobPart]), depth + 1);
    }
  }
}
