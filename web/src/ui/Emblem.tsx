import type { ComponentType } from "preact";

// Emblems alone are loaded with the first screen; the rest of a game's folder comes later.
const emblems = import.meta.glob<ComponentType>("../games/*/emblem.tsx", {
  eager: true,
  import: "default",
});

export function Emblem({ game }: { game: string }) {
  const Picture = emblems[`../games/${game}/emblem.tsx`];
  return Picture ? <Picture /> : null;
}
