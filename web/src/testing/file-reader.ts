// Node has no FileReader. This one decodes as the File API says: by the byte order mark, and
// otherwise as UTF-8. `tests/browser/test_receiving.py` tries the browser's own.

import { vi } from "vitest";

const MARKS: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

class FileReader {
  result = "";
  onload = () => {};

  async readAsText(file: Blob): Promise<void> {
    const bytes = Buffer.from(await file.arrayBuffer());
    this.result = new TextDecoder(MARKS[bytes.toString("hex", 0, 2)]).decode(bytes);
    this.onload();
  }
}

vi.stubGlobal("FileReader", FileReader);
