import { ownName } from "./names";

export const snapshotCache = (base: string): string => ownName(base, "snapshot");
/** Holds for a moment the write that finds out whether there is room for a snapshot. */
export const trialCache = (base: string): string => ownName(base, "snapshot-trial");

/** Gives back the room that Python's snapshot takes. False if it took none. */
export async function dropSnapshot(base: string): Promise<boolean> {
  let dropped = false;
  try {
    for (const name of [snapshotCache(base), trialCache(base)]) {
      // A deleted cache would keep its room for as long as any worker has it open.
      const cache = await caches.open(name);
      for (const key of await cache.keys()) dropped = (await cache.delete(key)) || dropped;
    }
  } catch {
    // This site is given no caches.
  }
  return dropped;
}
