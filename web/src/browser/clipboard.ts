// Both must be called inside the tap, or Safari refuses.

export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export const hasShareSheet = typeof navigator.share === "function";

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
