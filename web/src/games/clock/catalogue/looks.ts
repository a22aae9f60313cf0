// How each watch looks. Its rules come from the engine, and are drawn alike on all of them.

import type { WatchId } from "#generated/watches";
import type { CASES, HANDS, METALS, PATTERNS } from "./parts";

type Row = [
  shape: keyof typeof CASES,
  metal: keyof typeof METALS,
  pattern: keyof typeof PATTERNS,
  numerals: "serif" | "sans" | "roman" | "italic",
  hands: keyof typeof HANDS,
  enamel: string,
  /** Of the numerals. */
  ink: string,
  /** Of the guilloche. */
  engraving: string,
  /** Of the hands, and of what is set into the case. */
  gem: string,
  /** Of the bezel and the backdrop. */
  hue: number,
];

// biome-ignore format: a table
const LOOKS: Record<WatchId, Row> = {
  "watch-firefighter": ["hexagon", "lacquer", "bricks", "sans", "arrow", "#ffe9c4", "#4a140c", "#d9703c", "#c8281c", 8],
  "watch-lifebuoy": ["buoy", "silver", "waves", "sans", "sword", "#0c6a82", "#fff8e8", "#8fe0ee", "#f0603a", 194],
  "watch-canyon": ["rock", "copper", "strata", "serif", "dauphine", "#f4b06e", "#3d1604", "#b5501c", "#5c1f08", 22],
  "watch-marathon": ["twelve", "blued", "lanes", "italic", "baton", "#fdf07c", "#2c2004", "#b89a0a", "#1d3a86", 222],
  "watch-gemini": ["flower", "rose", "rosette", "serif", "breguet", "#fdf3e4", "#3a1730", "#c58f78", "#23408a", 325],
  "watch-usurer": ["cog", "brass", "hobnail", "roman", "dauphine", "#10432f", "#ffe7a6", "#c8a850", "#ffdf8e", 152],
  "watch-porcelain": ["lace", "silver", "petals", "serif", "leaf", "#fbfdff", "#16348c", "#3a66d0", "#1c44b0", 224],
  "watch-belfry": ["fluted", "brass", "sunburst", "roman", "spade", "#1c3576", "#fff8e8", "#5f86dc", "#ffdf8e", 230],
  "watch-alpinist": ["octagon", "silver", "contours", "serif", "arrow", "#d8ebf8", "#17233f", "#5f8db8", "#23408a", 208],
  "watch-jackpot": ["jewels", "brass", "roulette", "italic", "spade", "#8c1230", "#fff1c4", "#2a040e", "#fff6e0", 345],
  "watch-seesaw": ["clover", "copper", "chevrons", "sans", "leaf", "#c2efd4", "#0d3c32", "#45a884", "#b8401a", 165],
  "watch-domino": ["tile", "iron", "pips", "sans", "baton", "#15171e", "#ffffff", "#dfe4ef", "#fffaf0", 240],
  "watch-ferry": ["helm", "brass", "ripple", "serif", "sword", "#8fd0f2", "#0a2748", "#2a7cc0", "#12356e", 205],
  "watch-echo": ["round", "blued", "echoes", "italic", "breguet", "#d9c9f7", "#2d1763", "#8a68cf", "#41208f", 262],
  "watch-ruin": ["tower", "verdigris", "bricks", "roman", "spade", "#d5d0b6", "#2b2f1c", "#77805a", "#27564a", 110],
  "watch-mirror": ["pearls", "rose", "gleam", "serif", "dauphine", "#9fb0c8", "#10182c", "#ffffff", "#fff6ee", 285],
  "watch-lighthouse": ["buoy", "lacquer", "beams", "serif", "arrow", "#10254c", "#fff8e8", "#ffd95e", "#fff8e8", 216],
  "watch-rocket": ["saw", "silver", "stars", "italic", "sword", "#3d1a78", "#fff8e8", "#ffffff", "#ff9a4a", 268],
  "watch-eclipse": ["sun", "brass", "corona", "serif", "leaf", "#0e0b14", "#ffe7a6", "#ff9d2e", "#ffdf8e", 28],
  "watch-archipelago": ["flower", "brass", "islands", "sans", "leaf", "#5fdccb", "#06343a", "#0a7a78", "#0a4450", 182],
  "watch-chimera": ["saw", "verdigris", "scales", "serif", "spade", "#6a1458", "#fff1e0", "#e884c8", "#c8f58a", 310],
  "watch-labyrinth": ["cushion", "copper", "maze", "roman", "arrow", "#35561c", "#fff8e0", "#a6d060", "#ffd9a8", 95],
  "watch-sniper": ["sight", "iron", "crosshair", "sans", "baton", "#c6d68a", "#1a2408", "#2c3a10", "#c8281c", 80],
  "watch-tourbillon": ["fluted", "rose", "wheels", "serif", "breguet", "#232c3c", "#ffe9d6", "#f0b088", "#9cc4ff", 250],
};

export function lookOf(watch: WatchId) {
  const [shape, metal, pattern, numerals, hands, enamel, ink, engraving, gem, hue] = LOOKS[watch];
  return { shape, metal, pattern, numerals, hands, enamel, ink, engraving, gem, hue };
}

export type Look = ReturnType<typeof lookOf>;

/** The hue behind a watch: for `Screen`'s `tint`, or for `hsl(HUE var(--tint))` in either theme. */
export const tintOf = (watch: WatchId): number => lookOf(watch).hue;
