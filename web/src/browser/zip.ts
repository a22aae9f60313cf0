// Reads single entries of a zip. Import this on use, since it brings zip.js with it.

// This entry point is the smallest: it unpacks with the browser's DecompressionStream.
import {
  BlobReader,
  configure,
  type FileEntry,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { START_BYTES } from "./files";

const [STORED, DEFLATED] = [0, 8];
const PIECES_HELD = 128;

configure({ useWebWorkers: false, chunkSize: START_BYTES });

type IsWanted = (start: Blob) => Promise<boolean>;

export interface ZipEntry {
  name: string;
  size: number;
  locked: boolean;
  canUnpack: boolean;
  /** Gives only the start, if that is not wanted. Throws if the entry is damaged. */
  unpack(isWanted: IsWanted): Promise<Blob | undefined>;
}

/** Throws if the zip's directory is damaged. */
export async function* entriesOf(file: Blob): AsyncGenerator<ZipEntry> {
  // Tolerant, since nothing is written to disk and a name such as "../chat.txt" does no harm.
  const zip = new ZipReader(new BlobReader(file), { strictness: "tolerant", checkCrc32: true });
  for await (const entry of zip.getEntriesGenerator()) {
    yield {
      name: entry.filename,
      size: entry.uncompressedSize,
      locked: entry.encrypted,
      canUnpack: [STORED, DEFLATED].includes(entry.compressionMethod),
      unpack: async (isWanted) => (entry.directory ? undefined : unpack(entry, isWanted)),
    };
  }
}

async function unpack(entry: FileEntry, isWanted: IsWanted): Promise<Blob> {
  let pieces: BlobPart[] = [];
  let wanted = true;
  const write = async (piece: Uint8Array<ArrayBuffer>): Promise<void> => {
    if (pieces.push(piece) === 1) wanted = await isWanted(new Blob(pieces));
    if (!wanted) throw new Error("not wanted");
    if (pieces.length < PIECES_HELD) return;
    // The browser keeps a blob outside the tab. Reading from it also lets the page draw.
    const blob = new Blob(pieces);
    pieces = [blob];
    await blob.slice(-1).arrayBuffer();
  };
  await entry.getData(new WritableStream({ write })).catch((error) => {
    if (wanted) throw error;
  });
  return new Blob(pieces);
}
