// The parts that a look is put together from. Each shape is the data of one path.

import { arc, at, circle, outline, scatter, spoke, star, strokes, wave } from "./geometry";

/** The highlight, the body and the shadow. */
export const METALS = {
  brass: ["#fff0b8", "#e0a83f", "#8f5f14"],
  silver: ["#ffffff", "#c2ccdc", "#66738c"],
  rose: ["#ffe0cf", "#e0987a", "#8c4a35"],
  copper: ["#ffc79a", "#c9662b", "#6b2a0e"],
  blued: ["#b9d4ff", "#4b76c9", "#1b2e66"],
  iron: ["#c3cad6", "#666f7f", "#262b35"],
  verdigris: ["#d2efd9", "#62a58c", "#27564a"],
  lacquer: ["#ffb3a0", "#d8362a", "#74120e"],
} as const;

const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));

const polygon = (sides: number, inner: number, corner: number): string =>
  outline((turn) => {
    const fromMiddle = (((turn * sides + 0.5) % 1) - 0.5) / sides;
    return Math.min(corner, inner / wave(fromMiddle, 1));
  });

const cushion = (power: number, twist: number, side: number): string =>
  outline((turn) => {
    const [x, y] = [wave(turn + twist, 1), wave(turn + twist + 0.25, 1)];
    return side / (Math.abs(x) ** power + Math.abs(y) ** power) ** (1 / power);
  });

const studs = (count: number, ring: number, radius: number, offset = 0): string =>
  strokes(count, (n) => circle(radius, at(ring, (n + offset) / count)));

export interface Case {
  edge: string;
  /** Set into the metal, in the look's `gem`. */
  inlay?: string;
}

export const CASES = {
  round: () => ({ edge: circle(176) }),
  pearls: () => ({ edge: circle(177), inlay: studs(60, 174, 8) }),
  jewels: () => ({
    edge: outline((turn) => 179 + 4 * wave(turn, 24)),
    inlay: studs(24, 174, 6),
  }),
  buoy: () => ({
    edge: circle(183),
    inlay: strokes(4, (n) => {
      const [from, to] = [(n + 0.27) / 4, (n + 0.73) / 4];
      return arc(183, from, to) + arc(165, to, from).replace("M", "L").concat("Z");
    }),
  }),
  hexagon: () => ({ edge: polygon(6, 168, 184), inlay: studs(6, 175, 4.5, 0.5) }),
  octagon: () => ({ edge: polygon(8, 172, 185), inlay: studs(8, 175, 4, 0.5) }),
  twelve: () => ({ edge: polygon(12, 175, 184) }),
  cushion: () => ({ edge: cushion(3, 0, 171), inlay: studs(4, 179, 6, 0.5) }),
  tile: () => ({ edge: cushion(4.6, 0, 171), inlay: studs(4, 186, 10, 0.5) }),
  fluted: () => ({ edge: outline((turn) => 177 + 3 * wave(turn, 60), 360) }),
  flower: () => ({ edge: outline((turn) => 168 + 16 * Math.abs(wave(turn, 6))) }),
  clover: () => ({ edge: outline((turn) => 168 + 20 * Math.abs(wave(turn + 1 / 8, 2))) }),
  lace: () => ({
    edge: outline((turn) => 173 + 11 * Math.abs(wave(turn, 15)), 360),
    inlay: studs(30, 175, 3),
  }),
  cog: () => ({ edge: outline((turn) => 177 + clamp(16 * wave(turn, 24), 7), 480) }),
  tower: () => ({ edge: outline((turn) => 176 + clamp(90 * wave(turn, 12), 8), 480) }),
  sun: () => ({ edge: star(186, [0, 0], 28, 0.9) }),
  saw: () => ({ edge: outline((turn) => 168 + 17 * ((turn * 15) % 1) ** 1.5, 360) }),
  helm: () => ({ edge: outline((turn) => 173 + 17 * Math.max(0, wave(turn + 1 / 16, 8)) ** 6) }),
  sight: () => ({
    edge: outline((turn) => 172 + clamp(Math.max(0, 400 * (wave(turn, 4) - 0.88)), 12), 360),
    inlay: strokes(4, (n) => star(9, at(174, n / 4), 4)),
  }),
  rock: () => ({ edge: outline((turn) => 172 + 12 * scatter(Math.round(turn * 30)), 30) }),
} satisfies Record<string, () => Case>;

/** A row of strokes across the dial. Every other row is shifted by half a step. */
const rows = (step: number, shift: number, repeated: string): string =>
  strokes(Math.ceil(290 / step), (n) => `M${-140 - (n % 2) * shift} ${n * step - 140}${repeated}`);

const rays = (count: number, width: number, from = 0): string =>
  strokes(count, (n) => {
    const [left, right] = [(n - width / 2) / count, (n + width / 2) / count];
    return `M${at(from, left)} ${at(170, left)} ${at(170, right)} ${at(from, right)}Z`;
  });

const contours = (count: number, step: number, [x, y] = [0, 0], seed = 0): string =>
  strokes(count, (n) =>
    outline(
      (turn) =>
        (n + 1) * step * (1 + 0.1 * wave(turn + n / 150 + seed, 3) + 0.05 * wave(turn - seed, 5)),
      60,
    ).replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, across, down) => `${+across + x},${+down + y}`),
  );

/** The guilloche: lines of this width, or with a width of 0, filled shapes. */
// biome-ignore format: a table
export const PATTERNS = {
  rosette: [0.9, () => studs(30, 42, 40)],
  petals: [1.4, () => studs(8, 38, 30) + studs(8, 22, 16, 0.5) + studs(24, 136, 17)],
  sunburst: [0, () => rays(36, 0.5)],
  roulette: [0, () => rays(12, 0.5, 30) + circle(22)],
  beams: [0, () => rays(4, 0.42) + rays(4, 0.2)],
  corona: [0, () => star(135, [0, 0], 36, 0.48) + circle(58)],
  waves: [1.3, () => rows(11, 0, `q12-10 24 0${"t24 0".repeat(11)}`)],
  scales: [1.2, () => rows(12, 12, "a12 12 0 0 0 24 0".repeat(13))],
  chevrons: [2, () => rows(16, 0, "l35-22 35 22".repeat(4))],
  bricks: [1.3, () => rows(17, 20, "h40v17m0-17".repeat(8))],
  strata: [3, () => strokes(19, (n) => `M-140 ${n * 15 - 140}q50 ${30 * scatter(n) - 8} 110 4t170-8`)],
  hobnail: [0.9, () => strokes(41, (n) => `M${n * 14 - 420}-140l280 280m0-280-280 280`)],
  lanes: [1.6, () => strokes(10, (n) => circle(18 + n * 13))],
  echoes: [2.4, () => strokes(14, (n) => circle(10 + n * n * 0.75))],
  ripple: [1, () => strokes(15, (n) => outline((turn) => 16 + n * 8 + (1 + n / 4) * wave(turn + n / 24, 12), 96))],
  spiral: [1.2, () => strokes(36, (n) => `M0 0Q${at(90, n / 36)} ${at(140, n / 36 + 0.16)}`)],
  contours: [1.2, () => contours(14, 10.5, [8, -6])],
  islands: [1.5, () => strokes(7, (n) => contours(3, 6 + 5 * scatter(n), at(n ? 72 : 0, n / 6 + 0.04), n / 7))],
  stars: [0, () => strokes(60, (n) => star(3 + 7 * scatter(n + 70) ** 2, at(132 * Math.sqrt(scatter(n)), n * 0.382), 4, 0.3))],
  pips: [0, () => studs(6, 30, 7) + studs(12, 58, 5, 0.5)],
  gleam: [0, () => "M-140 60 60-140h56L-140 116ZM-140 134 134-140h14L-140 148ZM-50 140 140-50v30L-20 140Z"],
  crosshair: [1.6, () => circle(30) + circle(56) + strokes(4, (n) => spoke(0, 86, n / 4)) + strokes(36, (n) => spoke(72, 79, n / 36))],
  maze: [3.4, () => strokes(45, (n) => {
    const [ring, from] = [22 + (n % 9) * 14, Math.floor(n / 9) / 5 + scatter(n % 9)];
    return arc(ring, from, from + 0.16) + spoke(ring, ring + 14, from + 0.16 * scatter(n));
  })],
  wheels: [1.6, () => strokes(7, (n) => {
    const [hub, radius] = [at(n ? 86 : 0, n / 6 + 1 / 12), n ? 42 : 48];
    return star(radius, hub, 24, 0.86) + circle(radius * 0.7, hub) + star(radius * 0.7, hub, 5, 0.2);
  })],
} satisfies Record<string, [width: number, draw: () => string]>;

/** Each points to twelve o'clock, and is this long. */
export const HANDS = {
  breguet: (long) =>
    `M-2.8 14-1.7 ${32 - long}h3.4L2.8 14ZM-2.6 ${18 - long} 0 ${-long} 2.6 ${18 - long}Z${circle(8, [0, 25 - long])}${circle(4.6, [0, 25 - long])}`,
  dauphine: (long) => `M0 16-8-8 0 ${-long} 8-8Z`,
  spade: (long) =>
    `M-2.4 16V${28 - long}C-16 ${30 - long}-6 ${12 - long} 0 ${-long}C6 ${12 - long} 16 ${30 - long} 2.4 ${28 - long}V16Z`,
  arrow: (long) => `M-3 16V${20 - long}H-10L0 ${-long} 10 ${20 - long}H3V16Z`,
  sword: (long) => `M-3 16-7 ${20 - long} 0 ${-long} 7 ${20 - long} 3 16Z`,
  leaf: (long) => `M0 14Q-15 ${-long / 2} 0 ${-long}Q15 ${-long / 2} 0 14Z`,
  baton: (long) =>
    `M-4.5 16V${6 - long}L0 ${-long} 4.5 ${6 - long}V16ZM-1.5-16V${12 - long}h3V-16Z`,
} satisfies Record<string, (long: number) => string>;
