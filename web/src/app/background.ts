import { offlineReady, serviceWorkers } from "../browser/offline";
import type { Data } from "../data/data";
import { renewPreviews } from "../data/derived/ahead";
import { startUpkeep } from "../data/derived/upkeep";
import { dropVersion1 } from "../data/transfer/migration";
import { watchAddress } from "../features/post/address";
import { poseComingDays } from "../features/puzzles/posed-ahead";

/** The work behind the game, once the engine runs. What fails is tried again at the next start. */
export async function startBackground(data: Data): Promise<void> {
  watchAddress();
  const retry = startUpkeep(data);
  // A first visit may have failed to download the part of the engine that it needs.
  offlineReady.subscribe((ready) => ready && retry());
  await dropVersion1(data).catch(() => {});
  // Only a start from cached files draws anything before Python.
  if (serviceWorkers()) await Promise.allSettled([renewPreviews(data), poseComingDays(data)]);
}
