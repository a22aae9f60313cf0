// Files in and out. The page decodes them, as the shipped Python has few codecs.

export class FileRefused extends Error {
  constructor(override readonly cause: "too_large" | "archive") {
    super(cause);
  }
}

export async function readText(file: File, limit: number): Promise<string> {
  if (file.size > limit) throw new FileRefused("too_large");
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04")
    throw new FileRefused("archive");
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** Codes and backups are ASCII, so only a character's width matters: UTF-8 serves for 1251. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, 4096);
  const zeros = (side: number): number => sample.filter((b, at) => !b && at % 2 === side).length;
  if (Math.max(zeros(0), zeros(1)) * 20 <= sample.length) return "utf-8";
  return zeros(0) > zeros(1) ? "utf-16be" : "utf-16le";
}

export function download(name: string, type: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // Safari reads the blob only after asking the player.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
