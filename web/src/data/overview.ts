// The home screen's figures: a cache in localStorage, made from the summaries.

import { facts } from "../engine/facts";
import type { Data } from "./data";
import { withoutIdeas } from "./history";

const refreshing = new WeakMap<object, Promise<unknown>>();

/** Rebuilds the cache if the summaries have changed. A failed read leaves it as it is. */
export function refreshOverview(data: Data): Promise<void> {
  // One at a time, or figures from an earlier read could be written last.
  const done = (refreshing.get(data.local) ?? Promise.resolve()).then(() => refresh(data));
  refreshing.set(
    data.local,
    done.catch(() => {}),
  );
  return done;
}

async function refresh(data: Data): Promise<void> {
  const { overview } = data.local;
  // Figures that count an unsaved game must not outlive this tab.
  const stamp = data.db.unsaved.peek() ? null : await summariesStamp(data);
  if (stamp === overview.value.stamp) return;
  const summaries = await data.db.all("summaries", withoutIdeas);
  if (stamp === null && !summaries.length) return;
  const oldest = summaries.reduce((low, own) => Math.min(low, own.version), facts.summary_version);
  const figures = { ...(await data.engine.ask("history.overview", { summaries })), oldest };
  if (stamp === null || data.db.unsaved.peek())
    overview.setInMemory({ ...figures, stamp: "unsaved" });
  else overview.set({ ...figures, stamp });
}

/** The count is there for the first release's writes, which leave the mark alone. */
function summariesStamp(data: Data): Promise<string> {
  return data.db.readSaved(["summaries"], async (transaction) => {
    const mark = (await transaction.get("marks"))?.summaries ?? "";
    return [facts.summary_version, mark, await transaction.count("summaries")].join();
  });
}
