import { useEffect, useState } from "preact/hooks";
import type { GameState } from "#generated/contract";
import { memory } from "../../data/preferences";
import { gameUi } from "../../games/registry";

/** The tips on this position's twists that are unread. They count as read once it is left. */
export function useNewTwists(state: GameState): string {
  const twists = (gameUi(state.game).tips?.(state) ?? []).filter((tip) => tip.besideEvents);
  const [unread] = useState(() =>
    twists.map(({ key }) => key).filter((key) => !memory.value.tips.includes(key)),
  );
  useEffect(
    () => () => void (unread.length && memory.set({ tips: [...memory.value.tips, ...unread] })),
    [],
  );
  return twists.flatMap(({ key, text }) => (unread.includes(key) ? text : [])).join(" ");
}
