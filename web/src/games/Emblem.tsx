import type { ComponentType } from "preact";
import type { GameId } from "#generated/contract";

// Emblems alone are loaded with the first screen; the rest of a game's folder comes later.
const emblems = import.meta.glob<ComponentType>("./*/emblem.tsx", {
  eager: true,
  import: "default",
});

export function Emblem({ game }: { game: GameId }) {
  const Picture = emblems[`./${game}/emblem.tsx`];
  return Picture ? <Picture /> : null;
}
