// A mail's lines, without what an editor, a web page or a terminal adds, which would hide its
// structure.

const PIECE_BYTES = 1 << 18;
const ENCODINGS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with one
const COLOUR_CODE = /\x1b\[[\d;]*m/g;
/** A From line that is bare or has a time, and so is hardly a sentence. */
const POSTMARK = /^From(?:$| .*\d:\d\d)/;

/** A piece of the file at a time. `onRead` gets the share of it that came before. */
export async function* linesOf(file: Blob, onRead?: (done: number) => void) {
  const mark = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const decoder = new TextDecoder(ENCODINGS[mark.join()]);
  let [unfinished, last] = ["", ""];
  for (let at = 0; at < file.size; at += PIECE_BYTES) {
    onRead?.(at / file.size);
    const stream = at + PIECE_BYTES < file.size;
    const piece = decoder.decode(await file.slice(at, at + PIECE_BYTES).arrayBuffer(), { stream });
    // A CR at the end may be half of a CRLF.
    const raw = (unfinished + piece.replaceAll("\0", "")).split(/\r\n|\n|\r(?!$)/);
    // A line that fills a piece is broken there.
    unfinished = stream && raw.length > 1 ? `${raw.pop()}` : "";
    const lines: string[] = [];
    for (const own of raw) {
      const line = own.replace(COLOUR_CODE, "").replaceAll("\xa0", " ").trimEnd();
      if (!line && POSTMARK.test(last)) continue;
      lines.push(line);
      last = line;
    }
    yield lines;
  }
}
