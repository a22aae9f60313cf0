import { frameAllows } from "./frame";

/** Keeps the screen on, where the browser allows it, until the returned function is called. */
export function stayAwake(): () => void {
  if (!frameAllows("screen-wake-lock")) return () => {};
  const listening = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let asking = false;
  let held: WakeLockSentinel | undefined;
  const request = async (): Promise<void> => {
    if (document.hidden || asking || (held && !held.released)) return;
    asking = true;
    lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    held = await lock;
    asking = false;
  };
  void request();
  // The browser drops the lock whenever the page is hidden, and Safari may give it only on a tap.
  document.addEventListener("visibilitychange", request, listening);
  document.addEventListener("click", request, { capture: true, signal: listening.signal });
  return () => {
    listening.abort();
    void lock?.then((granted) => granted?.release());
  };
}
