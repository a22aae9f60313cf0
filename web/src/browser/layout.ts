// On a slow phone one task that renders, lays out and paints is too long, so each gets its own.
//
// Preact's own scheduling is left alone, so the buttons and `aria-busy` never lag behind the pacer.

const FIRST = { priority: "user-blocking" } as const;

/** When idle, the browser renders before it runs queued tasks, so wait one frame. */
export async function afterFrame(): Promise<void> {
  if (!window.scheduler || document.hidden) return;
  await new Promise(requestAnimationFrame);
  await window.scheduler.postTask(() => {}, FIRST);
}

/** Runs in a task of its own, before the next frame where the browser allows that. */
export function beforeTheFrame(work: () => unknown): void {
  if (window.scheduler) void window.scheduler.postTask(work, FIRST);
  else setTimeout(work);
}

/** Has the browser load now what it would in mid-move: its locales, and the signs our fonts lack. */
export function prepareText(): void {
  new Intl.NumberFormat();
  document.createElement("canvas").getContext("2d")?.measureText("→↗★");
}

export function layOutBeforeTheFrame(): void {
  // Reading a size is what makes the browser lay the page out.
  beforeTheFrame(() => document.body.offsetHeight);
}
