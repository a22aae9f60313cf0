// For the service worker, whose own requests pass its cache by.

/** Long enough for a host to finish swapping one build for another. */
const ASK_AGAIN_MS = 2000;

const isMissing = ({ status }: Response): boolean => status === 404 || status === 410;

/**
 * Whether the host says twice that the site is not there. Null for no clear answer: offline, a
 * server's error, or a captive portal's page or redirect.
 */
export async function isSiteGone(base: string): Promise<boolean | null> {
  const ask = (path: string) => fetch(base + path, { cache: "no-cache", redirect: "manual" });
  try {
    const page = await ask("");
    if (page.ok && (await page.text()).includes("data-build=")) return false;
    if (!isMissing(page)) return null;
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    return isMissing(await ask("sw.js")) || null;
  } catch {
    return null;
  }
}
