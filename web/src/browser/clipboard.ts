// All of these must be called inside the tap, or Safari refuses.

import { frameAllows } from "./frame";

export async function copy(text: string): Promise<boolean> {
  if (!navigator.clipboard || !frameAllows("clipboard-write")) return copyByCommand(text);
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Plain HTTP, a frame, and the browsers inside some chat apps, have only the old way. */
function copyByCommand(text: string): boolean {
  let filled = false;
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    filled = Boolean(event.clipboardData);
  };
  document.addEventListener("copy", fill);
  try {
    return document.execCommand("copy") && filled;
  } catch {
    return false;
  } finally {
    document.removeEventListener("copy", fill);
  }
}

/** Empty if there is no text, or the browser does not let it be read. */
export async function readClipboard(): Promise<string> {
  if (!frameAllows("clipboard-read")) return "";
  try {
    return (await navigator.clipboard.readText()).trim();
  } catch {
    return "";
  }
}

export const hasShareSheet = typeof navigator.share === "function" && frameAllows("web-share");

export const canShareFile = (file: File): boolean =>
  navigator.canShare?.({ files: [file] }) === true;

/** Closing the sheet is the player's choice, and no failure. */
export async function openShareSheet(what: ShareData): Promise<"shared" | "closed" | "refused"> {
  try {
    await navigator.share(what);
    return "shared";
  } catch (error) {
    return (error as Error).name === "AbortError" ? "closed" : "refused";
  }
}
