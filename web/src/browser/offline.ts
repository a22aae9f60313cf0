// The service worker, as the page sees it: whether all is cached, and whether an update waits.

import { signal } from "@preact/signals";
import { BASE } from "./scope";

export const offlineReady = signal(false);
export const offlineFailed = signal(false);
export const waitingUpdate = signal<ServiceWorker | null>(null);

/** Private windows and plain HTTP may have none, and where it is forbidden the getter throws. */
export function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Only `gone` can be answered with null. */
export function askWorker(
  worker: ServiceWorker,
  question: "whole" | "take-over" | "gone",
): Promise<boolean | null> {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(question, [channel.port2]);
  });
}

let registration: ServiceWorkerRegistration | undefined;

async function check(): Promise<void> {
  if (!registration) return;
  const { active, waiting, installing } = registration;
  if (installing) installing.onstatechange = check;
  waitingUpdate.value = active && waiting;
  const serving = active?.state === "activated";
  offlineReady.value = serving && (await askWorker(active, "whole")) === true;
  offlineFailed.value = serving ? !offlineReady.value : !(active || waiting || installing);
}

/** Looks for an update, and tries again whatever failed. */
export async function refreshOffline(): Promise<void> {
  offlineFailed.value = false;
  // A first install that failed leaves no registration to update.
  if (registration?.active) return registration.update().then(check, check);
  try {
    registration = await navigator.serviceWorker.register(`${BASE}sw.js`, { scope: BASE });
  } catch (error) {
    // Any other error is the browser's refusal, which no retry would change.
    offlineFailed.value = error instanceof TypeError;
    return;
  }
  registration.onupdatefound = check;
  await check();
}

/** Called once the engine has its files, so that the worker finds them cached. */
export function prepareOffline(): void {
  if (!serviceWorkers()) return;
  const refresh = (): void => void (document.hidden || refreshOffline());
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  void refreshOffline();
}

/** Restarts on the new build. False if another tab still needs the old one. */
export async function applyUpdate(update: ServiceWorker): Promise<boolean | null> {
  update.addEventListener("statechange", () => update.state === "activated" && location.reload());
  return askWorker(update, "take-over");
}
