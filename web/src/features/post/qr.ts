// A link as the modules of a QR code.

import { Failure } from "../../engine/failure";
import type { Load } from "../../ui/loading";
import { useTask } from "../../ui/services";

/** The light margin that a reader needs, in modules. */
const QUIET_ZONE = 4;
/** 89 modules a side, which hold 718 bytes. Finer ones are too small on a narrow phone. */
const LARGEST_VERSION = 18;
/** lean-qr's code for "too much data". */
const TOO_LONG = 4;

export interface Qr {
  /** In modules, with the quiet zone. */
  size: number;
  /** The dark modules, as an SVG path. */
  path: string;
}

/** Null if the link does not fit. */
export async function qrOf(link: string): Promise<Qr | null> {
  const { generate } = await import("lean-qr/nano").catch(() => {
    throw new Failure("not_fetched");
  });
  let code: ReturnType<typeof generate>;
  try {
    code = generate(link);
  } catch (error) {
    if ((error as { code?: number }).code === TOO_LONG) return null;
    throw error;
  }
  if (code.size > 17 + 4 * LARGEST_VERSION) return null;
  let path = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) {
      if (code.get(x, y)) path += `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`;
    }
  }
  return { size: code.size + 2 * QUIET_ZONE, path };
}

/** It never gives the code of an earlier link. */
export function useQr(link: string | undefined): Load<Qr | null> {
  const made = useTask(async () => ({ link, qr: link ? await qrOf(link) : undefined }), [link]);
  return { ...made, value: made.value?.link === link ? made.value?.qr : undefined };
}
