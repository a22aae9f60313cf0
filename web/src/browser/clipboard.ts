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

/** False if the browser refused. Closing the sheet is the player's choice, and no failure. */
export async function openShareSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return (error as Error).name === "AbortError";
  }
}
