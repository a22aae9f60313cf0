// Files in and out.

/** A file's kind is told from this many bytes at its start. */
export const START_BYTES = 16_384;
/** How deep files may be nested: enough for a zip in a mail in a zip. */
export const MOST_DEPTH = 3;
const PIECE_LENGTH = 1 << 18;
const CONTROL_CHARACTERS = 31;
const SIGNATURES = {
  zip: ["PK\x03\x04", "PK\x05\x06"],
  archive: ["\x1f\x8b", "7z\xbc\xaf", "Rar!"],
  picture: ["\x89PNG", "\xff\xd8\xff", "GIF8"],
  pdf: ["%PDF-"],
};
type Binary = keyof typeof SIGNATURES | "binary";

/** Codes are ASCII, so they also come through when Windows-1251 is read as UTF-8. */
export const textOf = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** A file's text in pieces that are small enough for one call to the engine. */
export async function* textPieces(file: Blob): AsyncGenerator<string> {
  const text = await textOf(file);
  for (let at = 0; at < text.length; at += PIECE_LENGTH) yield text.slice(at, at + PIECE_LENGTH);
}

/** What a file is, if it is not text. */
export async function binaryKind(file: Blob): Promise<Binary | undefined> {
  const start = file.slice(0, START_BYTES);
  const bytes = String.fromCharCode(...new Uint8Array(await start.arrayBuffer()));
  for (const [kind, signatures] of Object.entries(SIGNATURES)) {
    if (signatures.some((signature) => bytes.startsWith(signature))) return kind as Binary;
  }
  if (/^(RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif1))/s.test(bytes)) return "picture";
  // Other binary data is sound or video, has zeros in its header, or every control character.
  if (/^(RIFF|OggS|.{4}ftyp)/s.test(bytes) || bytes.slice(0, 64).includes("\0".repeat(8)))
    return "binary";
  const controls = new Set([...(await textOf(start))].filter((own) => own > "\0" && own < " "));
  return controls.size === CONTROL_CHARACTERS ? "binary" : undefined;
}

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the blob only after asking the player.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
