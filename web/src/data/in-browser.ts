// The data layer on this browser's storage.

import { ownName } from "../browser/names";
import { BASE } from "../browser/scope";
import { readClock } from "../browser/today";
import type { Engine } from "../engine/engine";
import type { Data } from "./data";
import { Database } from "./database";
import { showOldOverview } from "./first-release";
import { Notices } from "./notices";
import { local } from "./preferences";

export function browserData(engine: Engine): Data {
  const channel = new BroadcastChannel(ownName(BASE, "games"));
  const notices = new Notices({
    post: (notice) => channel.postMessage(notice),
    listen(listener) {
      // The first release posts a game's id here, and nothing about its other writes.
      channel.onmessage = ({ data }) =>
        listener(data.topics === undefined ? { topics: null } : data);
      // A tab in the background may have missed a message.
      document.addEventListener("visibilitychange", () => {
        if (!document.hidden) listener({ topics: null });
      });
    },
  });
  const db = new Database(ownName(BASE, "data"), notices);
  addEventListener("pagehide", ({ persisted }) => persisted && db.beforeFreezing());
  showOldOverview(local);
  return {
    engine,
    db,
    local,
    clock: readClock,
    // Each of its tabs holds a lock with such a name for as long as its engine runs.
    async firstReleaseIsOpen() {
      const locks = await navigator.locks?.query().catch(() => undefined);
      return Boolean(locks?.held?.some(({ name }) => name?.startsWith(ownName(BASE, "engine-"))));
    },
    askToPersist: () => void navigator.storage?.persist?.().catch(() => {}),
  };
}
