// The data layer on this browser's storage.

import { signal } from "@preact/signals";
import { ownName } from "../browser/names";
import { BASE } from "../browser/scope";
import { dropSnapshot } from "../browser/snapshot-cache";
import { readClock } from "../browser/today";
import type { Engine } from "../engine/engine";
import type { Data } from "./data";
import { local } from "./preferences";
import { Database } from "./store/database";
import { Notices } from "./store/notices";

/** Firefox refuses a channel when cookies are blocked. Tabs then share nothing to tell of. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(ownName(BASE, "changes"));
  } catch {
    return undefined;
  }
}

export function browserData(engine: Engine, migrate: (data: Data) => Promise<void>): Data {
  const channel = openChannel();
  const notices = new Notices({
    post: (notice) => channel?.postMessage(notice),
    listen(listener) {
      channel?.addEventListener("message", ({ data }) => listener(data));
      // A tab in the background may have missed a message.
      document.addEventListener("visibilitychange", () => {
        if (!document.hidden) listener({ topics: null });
      });
    },
  });
  const db = new Database(
    ownName(BASE, "data"),
    notices,
    (task, ms) => setTimeout(task, ms),
    () => dropSnapshot(BASE),
  );
  addEventListener("pagehide", ({ persisted }) => persisted && db.connection.letGo());
  return {
    engine,
    db,
    local,
    clock: readClock,
    migration: { run: migrate, done: signal(undefined) },
    deriving: new Map(),
    askToPersist: () => void navigator.storage?.persist?.().catch(() => {}),
  };
}
