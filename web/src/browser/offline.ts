// The service worker, as the page sees it: whether all is cached, and whether an update waits.

import { signal } from "@preact/signals";
import { BASE } from "./scope";

export const offlineReady = signal(false);
export const waitingUpdate = signal<ServiceWorker | null>(null);

function askWorker(worker: ServiceWorker, question: "whole" | "take-over"): Promise<boolean> {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(question, [channel.port2]);
  });
}

/** Called once the engine has its files, so that the worker finds them cached. */
export async function prepareOffline(): Promise<void> {
  const registration = await register();
  if (!registration) return;
  const check = async (): Promise<void> => {
    const { active, waiting, installing } = registration;
    if (installing) installing.onstatechange = check;
    waitingUpdate.value = active && waiting;
    offlineReady.value = active?.state === "activated" && (await askWorker(active, "whole"));
  };
  const refresh = (): void => {
    if (document.hidden) return;
    // A first install that failed leaves no registration to update.
    if (registration.active) registration.update().then(check, check);
    else if (!registration.installing && !registration.waiting) {
      listening.abort();
      void prepareOffline();
    }
  };
  const listening = new AbortController();
  registration.onupdatefound = check;
  document.addEventListener("visibilitychange", refresh, listening);
  addEventListener("online", refresh, listening);
  await check();
}

async function register(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    return await navigator.serviceWorker.register(`${BASE}sw.js`, { scope: BASE });
  } catch {
    // Private windows and plain HTTP have no service worker. The game then needs the network.
    return undefined;
  }
}

/** Restarts on the new build. False if another tab still needs the old one. */
export async function applyUpdate(update: ServiceWorker): Promise<boolean> {
  update.addEventListener("statechange", () => update.state === "activated" && location.reload());
  return askWorker(update, "take-over");
}
