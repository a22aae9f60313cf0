// On a slow phone, a task that renders, lays out and paints is a long one. These part the three.

const FIRST = { priority: "user-blocking" } as const;

/** After a still spell a frame goes before any task. Just after one, a layout can go first. */
export async function afterFrame(): Promise<void> {
  if (!window.scheduler || document.hidden) return;
  await new Promise(requestAnimationFrame);
  await window.scheduler.postTask(() => {}, FIRST);
}

export function layOutBeforeTheFrame(): void {
  // Reading a size is what makes the browser lay the page out.
  void window.scheduler?.postTask(() => document.body.offsetHeight, FIRST);
}
