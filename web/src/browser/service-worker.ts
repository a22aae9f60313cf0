// Serves one build, whole, from the cache.

import { isSiteGone } from "./host";
import { putInInbox, SHARE_TARGET } from "./inbox";
import { unlessSilent } from "./silence";
import { type SiteFile, SiteFiles } from "./site-files";

declare const self: ServiceWorkerGlobalScope;
declare const SITE_FILES: SiteFile[];

const base = self.registration.scope;
let files = new SiteFiles(base);
// The build pastes the whole list wherever this name stands, so it stands once.
const listed = SITE_FILES;

/** Fails unless every file of this build ends up in the cache. */
async function fill(): Promise<void> {
  // Opened afresh, since the browser may have dropped the cache since this worker started.
  files = new SiteFiles(base);
  await unlessSilent((onBytes, signal) =>
    Promise.all(
      listed.map(async (file) => {
        if (await files.cached(file)) return;
        if (!(await files.copyRenamed(file))) await files.download(file, onBytes, signal);
        if (!(await files.cached(file))) throw new Error(`${file.url} could not be stored`);
      }),
    ),
  );
}

async function dropOtherBuilds(): Promise<void> {
  // A still newer build may be filling the same cache.
  if (self.registration.installing || self.registration.waiting) return;
  const cache = await files.cache();
  const ours = new Set(listed.map((file) => files.key(file)));
  for (const request of (await cache?.keys()) ?? []) {
    if (!ours.has(request.url)) await cache?.delete(request);
  }
}

/** Another tab may be in mid-game on the old build, and would lose its files. */
async function takeOverIfAlone(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = tabs.filter((tab) => fileAt(tab.url)?.url === "index.html").length <= 1;
  if (alone) void self.skipWaiting();
  return alone;
}

function fileAt(address: string): SiteFile | undefined {
  const path = address.split(/[?#]/)[0] ?? "";
  // 404.html mends a link whose "#" was escaped.
  const page = path === base ? "index.html" : path.startsWith(`${base}%23`) && "404.html";
  return listed.find((file) => base + file.url === (page ? base + page : path));
}

/** For a file that the browser has dropped from the cache. The host has some only packed. */
const fetchAgain = (file: SiteFile, { request }: FetchEvent): Promise<Response> =>
  "packed" in file ? files.download(file) : fetch(request);

/** If the shared thing cannot be kept, the page finds the inbox empty and says so. */
async function receiveShare(request: Request): Promise<Response> {
  await request
    .formData()
    .then((form) => putInInbox(base, form))
    .catch(() => {});
  return Response.redirect(`${base}#/paste/shared`, 303);
}

self.addEventListener("install", (event) => event.waitUntil(fill()));

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherBuilds().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  if (event.request.method === "POST" && event.request.url === base + SHARE_TARGET) {
    event.respondWith(receiveShare(event.request));
  }
  const file = event.request.method === "GET" && fileAt(event.request.url);
  if (file) event.respondWith(files.cached(file).then((kept) => kept ?? fetchAgain(file, event)));
});

function answerTo(question: string): Promise<boolean | null> {
  if (question === "gone") return isSiteGone(base);
  return question === "take-over" ? takeOverIfAlone() : fill().then(() => true);
}

self.addEventListener("message", (event) => {
  const work = answerTo(event.data);
  event.waitUntil(work.catch(() => false).then((answer) => event.ports[0]?.postMessage(answer)));
});
