import "./die.css";

/** Pips on a 3×3 grid, counted from the top left. */
const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];

/** The joker is rounder, as well as violet. Face 0 is a die not yet rolled. */
export function Die({ face, joker = false }: { face: number; joker?: boolean }) {
  const spread = joker ? 10.5 : 12;
  return (
    <svg class={joker ? "die joker" : "die"} viewBox="-24 -24 48 48" aria-hidden="true">
      {[...(PIPS[face] ?? "")].map(Number).map((pip) => (
        <circle
          key={pip}
          class={face === 1 ? "ace" : undefined}
          cx={((pip % 3) - 1) * spread}
          cy={(Math.floor(pip / 3) - 1) * spread}
          r={face === 1 ? 6 : 4.3}
        />
      ))}
    </svg>
  );
}
