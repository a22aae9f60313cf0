import "./die.css";

/** Pips on a 3×3 grid, counted from the top left. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** The joker has cut corners as well as its colour. Face 0 is a die not yet rolled. */
export function Die({ face, joker = false }: { face: number; joker?: boolean }) {
  const spread = joker ? 10.5 : 12;
  return (
    <svg class={joker ? "die joker" : "die"} viewBox="-24 -24 48 48" aria-hidden="true">
      {joker ? (
        <path d="M-12-23h24l11 11v24L12 23h-24l-11-11v-24z" />
      ) : (
        <rect x="-23" y="-23" width="46" height="46" rx="10" />
      )}
      {[...(PIPS[face] ?? "")].map(Number).map((pip) => (
        <circle
          key={pip}
          cx={((pip % 3) - 1) * spread}
          cy={(Math.floor(pip / 3) - 1) * spread}
          r="4.2"
        />
      ))}
    </svg>
  );
}
