// Every watch is drawn round the origin, in the units of the classic one. Angles are in turns,
// clockwise from twelve o'clock.

export const DIAL = 136;
export const HOUR_RING = 106;
/** The middle of the bezel's track. */
export const TRACK = 151;
/** No case reaches further along an axis. */
export const CASE = 184;
/** On each side of twelve o'clock, the finish zone's plate takes this much of the track. */
const PLATE = 21 / 360;

export type Point = [x: number, y: number];

const TURN = 2 * Math.PI;
const short = (value: number): number => Math.round(value * 10) / 10;

export const at = (radius: number, turn: number): Point => [
  short(radius * Math.sin(turn * TURN)),
  short(-radius * Math.cos(turn * TURN)),
];

export const times = <Item>(count: number, make: (place: number) => Item): Item[] =>
  Array.from({ length: count }, (_, place) => make(place));

/** One path of many strokes, which is cheaper than many elements. */
export const strokes = (count: number, make: (place: number) => string): string =>
  times(count, make).join("");

export const outline = (radius: (turn: number) => number, points = 240): string =>
  `M${times(points, (place) => at(radius(place / points), place / points)).join(" ")}Z`;

export const circle = (radius: number, [x, y]: Point = [0, 0]): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

export const arc = (radius: number, from: number, to: number): string =>
  `M${at(radius, from)}A${radius} ${radius} 0 ${Number(Math.abs(to - from) > 0.5)} ${Number(to > from)} ${at(radius, to)}`;

export const spoke = (from: number, to: number, turn: number): string =>
  `M${at(from, turn)} ${at(to, turn)}`;

export const star = (radius: number, [x, y]: Point = [0, 0], rays = 5, waist = 0.48): string =>
  `M${times(2 * rays, (place) => {
    const [across, down] = at(place % 2 ? radius * waist : radius, place / rays / 2);
    return [short(x + across), short(y + down)];
  }).join(" ")}Z`;

export const wave = (turn: number, crests: number): number => Math.cos(turn * crests * TURN);

/** From 0 to 1, and always the same for a seed. */
export const scatter = (seed: number): number => Math.abs(Math.sin(seed * 127.1 + 3) * 43758.5) % 1;

/** Where a total stands on the track. A bank can take it below 0, and a finish past the target. */
export const turnOf = (total: number, target: number, plate = PLATE): number =>
  plate + (1 - 2 * plate) * Math.min(Math.max(total / target, 0), 1);
