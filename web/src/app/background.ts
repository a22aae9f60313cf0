import { serviceWorkers } from "../browser/offline";
import type { Data } from "../data/data";
import { renewPreviews } from "../data/derived/ahead";
import { startUpkeep } from "../data/derived/upkeep";
import { dropVersion1 } from "../data/transfer/migration";
import { watchAddress } from "../features/post/address";
import { poseComingDays } from "../features/puzzles/posed-ahead";

/** The work behind the game, once the engine runs. What fails is tried again at the next start. */
export async function startBackground(data: Data): Promise<void> {
  watchAddress();
  startUpkeep(data);
  await dropVersion1(data).catch(() => {});
  // Only a start from cached files draws anything before Python.
  if (serviceWorkers()) await Promise.allSettled([renewPreviews(data), poseComingDays(data)]);
}
