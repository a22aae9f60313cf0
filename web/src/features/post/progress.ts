// Which of a post's messages have gone. It outlasts the dialog, but not the page.

import { signal } from "@preact/signals";
import type { Message } from "#generated/contract";
import { shieldLastTap } from "../../browser/tap-shield";
import type { ReadyPost } from "./post";

type How = "shared" | "copied";

/** By the message's text, so one that has changed since is still to send. */
const gone = signal<ReadonlyMap<string, How>>(new Map());

export function useProgress(post: ReadyPost) {
  const messages = post.value?.messages ?? [];
  const howGone = (place: number) => gone.value.get(messages[place]?.text ?? "");
  const waiting = [...messages.keys()].filter((place) => !howGone(place));
  return {
    count: messages.length,
    left: waiting.length,
    /** The first that is still to send. After the last it starts again, as for another chat. */
    next: waiting[0] ?? 0,
    howGone,
    note(all: Message[], place: number, how: How): void {
      const now = new Map(gone.value);
      const isWhole = (): boolean => all.every(({ text }) => now.has(text));
      if (!place && isWhole()) for (const { text } of all) now.delete(text);
      gone.value = now.set(all[place]?.text ?? "", how);
      if (isWhole()) post.onSent();
      // The second half of a double tap would copy the next message over this one.
      if (all.length > 1) shieldLastTap();
    },
  };
}
