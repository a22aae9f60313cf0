// Each rule's one mark. It is the same on every watch, and told by its shape as well as its colour.
// A mark is drawn round the origin, and is about as large as an hour.

import "./marks.css";
import type { ComponentChildren, SVGAttributes } from "preact";
import { star, strokes } from "./geometry";

export const INK = "#17233f";
export const IVORY = "#fff8e8";
export const GOLD = "#f3c25f";
export const JADE = "#0b7551";
const EMBER = "#ff9a7a";
export const ABYSS = "#4a0d06";
export const TWIN_COLOURS = ["#3d9be0", "#e060a0", "#e8962c", "#2fb07c", "#a074ee", "#e2644e"];

type LineProps = SVGAttributes<SVGPathElement> & { colour: string; width: number };

export const Line = ({ colour, width, ...rest }: LineProps) => (
  <path fill="none" stroke={colour} stroke-width={width} {...rest} />
);

type LabelProps = SVGAttributes<SVGTextElement> & { size: number; y?: number };

/** Centred on its place. */
export const Label = ({ size, y = 0, ...rest }: LabelProps) => (
  <text y={y + size * 0.35} font-size={size} font-weight="600" text-anchor="middle" {...rest} />
);

/** Along any path. `rails` are that path moved to each side by `RAIL`. */
export const RAIL = 6.5;
export const Ladder = (props: { middle: string; rails: string; colour?: string }) => (
  <>
    <Line d={props.middle} colour={INK} width={2 * RAIL + 5} />
    <Line
      d={props.middle}
      colour={props.colour ?? GOLD}
      width={2 * RAIL}
      stroke-dasharray="2.2 6"
    />
    <Line d={props.rails} colour={props.colour ?? GOLD} width={2.4} />
  </>
);

export const Ravine = ({ gap, rims }: { gap: string; rims: string }) => (
  <>
    <path d={gap} fill={ABYSS} stroke="#c8402a" stroke-width="2.5" stroke-linejoin="round" />
    <Line d={rims} colour={EMBER} width={2.2} stroke-linejoin="round" />
  </>
);

export const Chain = ({ d, colour, enamel }: Record<"d" | "colour" | "enamel", string>) => (
  <g stroke-linecap="round">
    <Line d={d} colour={colour} width={6.5} stroke-dasharray="5 10" />
    <Line d={d} colour={enamel} width={2.6} stroke-dasharray="5 10" />
    <Line d={d} colour={colour} width={2.4} stroke-dasharray="8 7" stroke-dashoffset="-6" />
  </g>
);

/** Columns of the finish flag, three squares high, from the origin to the right. */
export const chequers = (columns: number, side: number): string =>
  strokes(3 * columns, (n) =>
    n % 2 ? "" : `M${Math.floor(n / 3) * side} ${((n % 3) - 1.5) * side}h${side}v${side}h${-side}Z`,
  );

const UPRIGHT = "M-11-21v42M11-21v42M-11-12h22M-11 0h22M-11 12h22";

export const MARKS = {
  finish: (
    <>
      <rect
        x="-22"
        y="-17"
        width="44"
        height="34"
        rx="5"
        fill={JADE}
        stroke="#6fe0b2"
        stroke-width="2"
      />
      <path d={chequers(4, 9)} transform="translate(-18)" fill={IVORY} />
    </>
  ),
  ladder: (
    <g transform="rotate(16)" stroke-linecap="round">
      <Line d={UPRIGHT} colour={INK} width={9} />
      <Line d={UPRIGHT} colour={GOLD} width={4.5} />
    </g>
  ),
  ravine: (
    <Ravine
      gap="M-17-19l6 10-7 9 7 10-4 9H15l4-9-7-10 7-9-4-10Z"
      rims="M-17-19l6 10-7 9 7 10-4 9M15 19l4-9-7-10 7-9-4-10"
    />
  ),
  cracked: (
    <>
      <path
        d="M8-20.5A22 22 0 0 0-20 9L-13 10-14 17A22 22 0 0 0 19.5-10L12-9 13-15 8-14Z"
        fill="#b8321f"
        stroke="#ffd9cf"
        stroke-width="1.2"
      />
      <path d="M12-9 4-6 3 1-5 3-6 8-13 10-14 17A22 22 0 0 0 19.5-10Z" fill="#8a1c0e" />
      <Line
        d="M12-9 4-6 3 1-5 3-6 8-13 10M12-9l1 8 5 4M-13 10l-1-9-4-4"
        colour={ABYSS}
        width={1.3}
      />
    </>
  ),
  bell: (
    <g stroke="#9c6a12" stroke-width="2" stroke-linejoin="round">
      <path d="M-5 17a5 6 0 0 0 10 0M-3-21a3 3.5 0 1 1 6 0" fill={GOLD} />
      <path d="M-24 17Q-17 10-17-3C-17-28 17-28 17-3Q17 10 24 17Z" fill="#ffe9a6" />
      <Line d="M-20.5 13h41" colour="#e0a83f" width={1.4} />
    </g>
  ),
  bonus: (
    <path
      d={star(23, [0, 2])}
      fill={GOLD}
      stroke="#9c6a12"
      stroke-width="2"
      stroke-linejoin="round"
    />
  ),
  lifebuoy: (
    <g fill="none">
      <circle r="15" stroke="#5c3a08" stroke-width="13.5" />
      <circle r="15" stroke="#fff" stroke-width="11" />
      <circle
        r="15"
        stroke="#e2502f"
        stroke-width="11"
        stroke-dasharray="11.78"
        stroke-dashoffset="17.67"
      />
      <circle r="13" stroke="#0002" stroke-width="3" />
    </g>
  ),
  twin: (
    <g fill={IVORY} stroke={TWIN_COLOURS[1]} stroke-width="4.5">
      <path d="M-8 8 8-8" />
      <circle cx="-11" cy="11" r="9.5" />
      <circle cx="11" cy="-11" r="9.5" />
    </g>
  ),
  minus: (
    <rect
      x="-22"
      y="-18"
      width="44"
      height="36"
      rx="8"
      fill="#10131c"
      stroke="#c2ccdc"
      stroke-width="2"
    />
  ),
};

export type Rule = keyof typeof MARKS;

/** A square drawing as large as an hour's place. */
export const Badge = (props: { class?: string; children: ComponentChildren }) => (
  <svg class={props.class} viewBox="-25 -25 50 50" aria-hidden="true">
    {props.children}
  </svg>
);

/** A mark beside text. */
export const Mark = ({ rule }: { rule: Rule }) => (
  <Badge class="rule-mark">
    {MARKS[rule]}
    {rule === "minus" && <Line d="M-10 0h20" colour="#fff" width={5} />}
  </Badge>
);
