// What another app has shared with the installed game, on its way from the service worker to the page.

import { ownName } from "./names";

/** As the manifest names it. */
export const SHARE_TARGET = "share-target";

const inboxName = (base: string): string => ownName(base, "inbox");

export async function putInInbox(base: string, form: FormData): Promise<void> {
  await (await caches.open(inboxName(base))).put(base + SHARE_TARGET, new Response(form));
}

/** The shared text and files. They are deleted at once, since a chat is never kept. */
export async function takeFromInbox(base: string): Promise<Blob[]> {
  try {
    const response = await caches.match(base + SHARE_TARGET, { cacheName: inboxName(base) });
    const values = [...((await response?.formData())?.values() ?? [])];
    const text = values.filter((value) => typeof value === "string" && value).join("\n");
    const files = values.filter((value): value is File => value instanceof File && value.size > 0);
    return text ? [new Blob([text]), ...files] : files;
  } finally {
    await caches.delete(inboxName(base));
  }
}
