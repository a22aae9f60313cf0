// Files that are dropped anywhere on the page are read as a chat, or as a backup.

import { handOver } from "../../ui/handover";

function allowDrop(event: DragEvent): void {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

function drop(event: DragEvent): void {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.length) return;
  event.preventDefault();
  handOver(files);
}

/** Calling it again changes nothing. */
export function acceptDrops(): void {
  addEventListener("dragover", allowDrop);
  addEventListener("drop", drop);
}
