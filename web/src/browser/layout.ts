/** Lays out in a task of its own. A frame that must lay out and paint is long on a slow phone. */
export function layOutBeforeTheFrame(): void {
  // Reading a size is what makes the browser lay the page out.
  void window.scheduler?.postTask(() => document.body.offsetHeight, { priority: "user-blocking" });
}
