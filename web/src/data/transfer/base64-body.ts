// Decodes a mail's part as its lines come. Of a photo or the like only the start is kept.

import { binaryKind, START_BYTES } from "../../browser/files";

const BASE64_LINE = /^[\dA-Za-z+/=]*$/;
/** What is left of the headers if a blank line has got among them. */
const BEFORE_DATA = /^(?:$|content-[\w-]+:|mime-version:)/i;

export class Base64Body {
  private readonly decoded: BlobPart[] = [];
  private letters = "";
  private begun = false;
  private mayEnd = true;
  private wanted = true;

  /** `onHeld` gets the number of bytes that stay in the tab's memory. */
  constructor(
    readonly headers: string,
    private readonly onHeld: (bytes: number) => void,
  ) {}

  get content(): Blob {
    return new Blob(this.decoded);
  }

  /** False at a boundary, and at text that comes first or after a blank or padded line. */
  takes(line: string): boolean {
    if (!this.begun && BEFORE_DATA.test(line)) return true;
    if (line.startsWith("--") || (this.mayEnd && !BASE64_LINE.test(line))) return false;
    this.begun = true;
    this.mayEnd = !line || line.endsWith("=");
    if (this.wanted) this.letters += line;
    return true;
  }

  /** Decodes the lines taken so far, once there are enough to tell a file's kind. */
  async decode(isLast: boolean): Promise<void> {
    const letters = this.letters.replace(/[^\dA-Za-z+/]/g, "");
    if (!this.wanted || (!isLast && letters.length < 2 * START_BYTES)) return;
    // One letter holds no byte.
    const spare = letters.length % 4;
    const whole = letters.length - (isLast && spare > 1 ? 0 : spare);
    const text = atob(letters.slice(0, whole));
    this.letters = letters.slice(whole);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    // A blob is slow to make, and a mailbox may have thousands of short bodies.
    if (bytes.length <= START_BYTES) {
      this.decoded.push(bytes);
      return this.onHeld(bytes.length);
    }
    const piece = new Blob([bytes]);
    const kind = !this.decoded.length && (await binaryKind(piece));
    this.wanted = !kind || kind === "zip";
    // A slice would keep the whole piece alive.
    this.decoded.push(this.wanted ? piece : new Blob([bytes.subarray(0, START_BYTES)]));
  }
}
