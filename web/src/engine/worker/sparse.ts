// Three fifths of Python's memory are zeros, which need not be stored or read.
// The form is the memory's length, a flag for each block, and then the flagged blocks.

type Bytes = Uint8Array<ArrayBuffer>;

const BLOCK = 1 << 16;
const LENGTH_BYTES = 4;

const blocksOf = (memory: Bytes): Bytes[] =>
  Array.from({ length: Math.ceil(memory.length / BLOCK) }, (_, place) =>
    memory.subarray(place * BLOCK, (place + 1) * BLOCK),
  );

function isUsed(block: Bytes): boolean {
  // `some` would take a tenth of a second for all of them.
  for (let at = 0; at < block.length; at++) if (block[at]) return true;
  return false;
}

export function withoutZeros(memory: Bytes): Blob {
  const blocks = blocksOf(memory);
  const flags = Uint8Array.from(blocks, (block) => Number(isUsed(block)));
  return new Blob([Uint32Array.of(memory.length), flags, ...blocks.filter((_, at) => flags[at])]);
}

/** Throws if it is cut short. */
export function withZeros(stored: ArrayBuffer): ArrayBuffer {
  const memory = new Uint8Array(new Uint32Array(stored, 0, 1)[0] ?? 0);
  const blocks = blocksOf(memory);
  const flags = new Uint8Array(stored, LENGTH_BYTES, blocks.length);
  let read = LENGTH_BYTES + blocks.length;
  for (const block of blocks.filter((_, at) => flags[at])) {
    block.set(new Uint8Array(stored, read, block.length));
    read += block.length;
  }
  return memory.buffer;
}
