// Files in and out. The page decodes them, as the shipped Python has few codecs.

export const SAMPLE_BYTES = 4096;
const PIECE_BYTES = 1 << 18;
const SIGNATURES = {
  zip: ["PK\x03\x04", "PK\x05\x06"],
  archive: ["\x1f\x8b", "7z\xbc\xaf", "Rar!"],
  picture: ["\x89PNG", "\xff\xd8\xff", "GIF8"],
  pdf: ["%PDF-"],
};
type Binary = keyof typeof SIGNATURES | "binary";

const sampleOf = async (file: Blob): Promise<Uint8Array> =>
  new Uint8Array(await file.slice(0, SAMPLE_BYTES).arrayBuffer());

/** What a file is, if it is not text. */
export async function binaryKind(file: Blob): Promise<Binary | undefined> {
  const sample = await sampleOf(file);
  const start = String.fromCharCode(...sample.subarray(0, 16));
  for (const [kind, signatures] of Object.entries(SIGNATURES)) {
    if (signatures.some((signature) => start.startsWith(signature))) return kind as Binary;
  }
  if (/^(RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif1))/s.test(start)) return "picture";
  const text = new TextDecoder(encodingOf(sample)).decode(sample);
  const controls = [...text].filter((character) => character < "\t").length;
  return controls * 100 > text.length ? "binary" : undefined;
}

/** A file's text in pieces, so that a large file is never in memory whole. */
export async function* textPieces(file: Blob): AsyncGenerator<string> {
  const decoder = new TextDecoder(encodingOf(await sampleOf(file)));
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    const end = start + PIECE_BYTES;
    yield decoder.decode(await file.slice(start, end).arrayBuffer(), { stream: end < file.size });
  }
}

/** Codes and backups are ASCII, so only a character's width matters: UTF-8 serves for 1251. */
function encodingOf(sample: Uint8Array): string {
  if (sample[0] === 0xff && sample[1] === 0xfe) return "utf-16le";
  if (sample[0] === 0xfe && sample[1] === 0xff) return "utf-16be";
  const zeros = (side: number): number => sample.filter((b, at) => !b && at % 2 === side).length;
  if (Math.max(zeros(0), zeros(1)) * 20 <= sample.length) return "utf-8";
  return zeros(0) > zeros(1) ? "utf-16be" : "utf-16le";
}

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the blob only after asking the player.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
