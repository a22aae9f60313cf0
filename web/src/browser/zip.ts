// Reads a zip by its directory, so that only the entries asked for are ever in memory.

export class BadZip extends Error {}

export interface ZipEntry {
  name: string;
  /** As the directory states it, which may be untrue. */
  size: number;
  locked: boolean;
  /** Unpacked, in pieces. */
  pieces(): AsyncGenerator<Uint8Array<ArrayBuffer>>;
}

const SIGNATURES = { local: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, locator: 0x07064b50 };
const [END_BYTES, LOCATOR_BYTES, ENTRY_BYTES, LOCAL_BYTES] = [22, 20, 46, 30];
const LONGEST_COMMENT = 0xffff;
/** Stands for a number that zip64 holds elsewhere. */
const OVERFLOW = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];
/** Deflate can grow a thousandfold, and a piece is unpacked whole. */
const PIECE_BYTES = 1 << 14;

const viewOf = async (file: Blob, start: number, length: number): Promise<DataView> =>
  new DataView(await file.slice(start, start + length).arrayBuffer());

const long = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

/** Reading past a view's end throws a RangeError, which here means a damaged zip. */
async function checked<Value>(read: () => Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof RangeError ? new BadZip("its directory is damaged") : error;
  }
}

/** The number of entries is known before any of them is read. */
export function openZip(file: Blob): Promise<{ count: number; entries(): Promise<ZipEntry[]> }> {
  return checked(async () => {
    const tailStart = Math.max(0, file.size - LOCATOR_BYTES - END_BYTES - LONGEST_COMMENT);
    const tail = await viewOf(file, tailStart, file.size);
    let end = tail.byteLength - END_BYTES;
    while (end >= 0 && tail.getUint32(end, true) !== SIGNATURES.end) end--;
    if (end < 0) throw new BadZip("its end is missing");
    let count = tail.getUint16(end + 10, true);
    let [size, start] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
    const locator = end - LOCATOR_BYTES;
    if (locator >= 0 && tail.getUint32(locator, true) === SIGNATURES.locator) {
      const wide = await viewOf(file, long(tail, locator + 8), 56);
      [count, size, start] = [long(wide, 32), long(wide, 40), long(wide, 48)];
    }
    // No name, extra field and comment are together this long.
    const directory = () => viewOf(file, start, Math.min(size, count * 4096));
    return { count, entries: () => checked(async () => listed(file, await directory(), count)) };
  });
}

function listed(file: Blob, directory: DataView, count: number): ZipEntry[] {
  const entries: ZipEntry[] = [];
  for (let at = 0; entries.length < count; ) {
    if (directory.getUint32(at, true) !== SIGNATURES.entry) throw new RangeError();
    const [nameLength = 0, extraLength = 0, commentLength = 0] = [28, 30, 32].map((field) =>
      directory.getUint16(at + field, true),
    );
    const extra = at + ENTRY_BYTES + nameLength;
    let wide = zip64Field(directory, extra, extra + extraLength);
    const [size = 0, packed = 0, start = 0] = [24, 20, 42].map((field) => {
      const value = directory.getUint32(at + field, true);
      if (value !== OVERFLOW) return value;
      wide += 8;
      return long(directory, wide - 8);
    });
    const method = directory.getUint16(at + 10, true);
    entries.push({
      name: new TextDecoder().decode(
        new Uint8Array(directory.buffer, at + ENTRY_BYTES, nameLength),
      ),
      size,
      locked: Boolean(directory.getUint16(at + 8, true) & 1),
      pieces: () => unpacked(file, { start, packed, method }),
    });
    at = extra + extraLength + commentLength;
  }
  return entries;
}

function zip64Field(directory: DataView, from: number, to: number): number {
  let at = from;
  while (at + 4 <= to && directory.getUint16(at, true) !== 1) {
    at += 4 + directory.getUint16(at + 2, true);
  }
  return at + 4;
}

async function* unpacked(file: Blob, entry: { start: number; packed: number; method: number }) {
  const { start, packed, method } = entry;
  if (method !== STORED && method !== DEFLATED) throw new BadZip(`it uses method ${method}`);
  let at = await checked(async () => {
    const local = await viewOf(file, start, LOCAL_BYTES);
    if (local.getUint32(0, true) !== SIGNATURES.local) throw new RangeError();
    return start + LOCAL_BYTES + local.getUint16(26, true) + local.getUint16(28, true);
  });
  const end = Math.min(at + packed, file.size);
  const bytes = new ReadableStream<Uint8Array<ArrayBuffer>>(
    {
      async pull(controller) {
        if (at >= end) return controller.close();
        const piece = file.slice(at, Math.min(end, at + PIECE_BYTES));
        at += PIECE_BYTES;
        controller.enqueue(new Uint8Array(await piece.arrayBuffer()));
      },
    },
    { highWaterMark: 0 },
  );
  const stream =
    method === STORED ? bytes : bytes.pipeThrough(new DecompressionStream("deflate-raw"));
  const reader = stream.getReader();
  const next = () => reader.read().catch(() => Promise.reject(new BadZip("an entry is damaged")));
  try {
    for (let part = await next(); !part.done; part = await next()) yield part.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}
