// All of these must be called inside the tap, or Safari refuses.

import { frameAllows } from "./frame";

/** A chat app's browser may have the clipboard API and refuse it, and still obey the old command. */
export async function copy(text: string): Promise<boolean> {
  if (!navigator.clipboard || !frameAllows("clipboard-write")) return copyByCommand(text);
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

function copyByCommand(text: string): boolean {
  let filled = false;
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    filled = Boolean(event.clipboardData);
  };
  // With nothing selected, WebKit obeys the command only if `beforecopy` is cancelled.
  const enable = (event: Event): void => event.preventDefault();
  document.addEventListener("beforecopy", enable);
  document.addEventListener("copy", fill);
  try {
    return document.execCommand("copy") && filled;
  } catch {
    return false;
  } finally {
    document.removeEventListener("beforecopy", enable);
    document.removeEventListener("copy", fill);
  }
}

/** Puts both on the clipboard. Where they are pasted, an app takes the one that it prefers. */
export async function copyPicture(png: Blob, text: string): Promise<boolean> {
  if (!frameAllows("clipboard-write")) return false;
  const plain = new Blob([text], { type: "text/plain" });
  try {
    // oxlint-disable-next-line compat/compat -- Firefox before 127 throws here, which is a refusal.
    await navigator.clipboard.write([new ClipboardItem({ [png.type]: png, [plain.type]: plain })]);
    return true;
  } catch {
    return false;
  }
}

/** Null if the browser does not let it be read. */
export async function readClipboard(): Promise<string | null> {
  if (!frameAllows("clipboard-read")) return null;
  try {
    return (await navigator.clipboard.readText()).trim();
  } catch {
    return null;
  }
}

export const hasShareSheet = typeof navigator.share === "function" && frameAllows("web-share");

export const canShareFile = (file: File): boolean =>
  navigator.canShare?.({ files: [file] }) === true;

/** Closing the sheet is the player's choice, and no failure. Nor is a second tap while it opens. */
export async function openShareSheet(what: ShareData): Promise<"shared" | "closed" | "refused"> {
  try {
    await navigator.share(what);
    return "shared";
  } catch (error) {
    return ["AbortError", "InvalidStateError"].includes((error as Error).name)
      ? "closed"
      : "refused";
  }
}
