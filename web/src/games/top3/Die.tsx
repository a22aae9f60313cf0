import "./die.css";

/** Pips on a 3×3 grid, counted from the top left. */
const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];

/** The joker is rounder, as well as violet. Face 0 is a die not yet rolled. */
export function Die({ face, joker = false }: { face: number; joker?: boolean }) {
  const spread = joker ? 10.5 : 12;
  const place = (index: number): number => (index - 1) * spread;
  const dots = [...(PIPS[face] ?? "")]
    .map(Number)
    .map((pip) => `M${place(pip % 3)} ${place(Math.floor(pip / 3))}h0`);
  return (
    // The box is not the SVG element, which would be animated on the page's thread.
    <i class={joker ? "die joker" : "die"} aria-hidden="true">
      <svg viewBox="-24 -24 48 48" aria-hidden="true">
        {face > 0 && <path class={face === 1 ? "ace" : undefined} d={dots.join("")} />}
      </svg>
    </i>
  );
}
