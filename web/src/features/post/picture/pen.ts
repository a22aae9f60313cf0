// Shapes, text and faces on a canvas, in the site's fonts and colours.

import { fitted, type Room } from "../../../i18n/letters";
import type { Avatar } from "../../../ui/avatars";
import { portraitUrl } from "../../../ui/Face";

export type Pen = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;

export const COLOURS = {
  ink: "#17233f",
  text: "#f6efdf",
  muted: "#b4c0d9",
  brass: "#f3c25f",
  line: "#33446a",
  faint: "#5a6c98",
};

export const FONTS = {
  plain: "400 %px Rubik, sans-serif",
  bold: "600 %px Rubik, sans-serif",
  serif: '800 %px "Playfair Display", Georgia, serif',
};

/** A chat shows a picture at a third of its units, where this size is 9 px. */
const SMALLEST = 27;
/** Letters are narrowed to this share of their width before any is cut off. */
const NARROWEST = 0.8;

export interface Cell {
  x: number;
  /** The middle of the first line. */
  y: number;
  width: number;
  size?: number;
  font?: keyof typeof FONTS;
  colour?: string;
  align?: CanvasTextAlign;
}

export function widthOf(pen: Pen, text: string, font: Cell["font"] = "plain", size = SMALLEST) {
  pen.font = FONTS[font].replace("%", String(size));
  return pen.measureText(text).width;
}

/** A namesake's number stays, since nothing else tells the two apart. */
function cutShort(text: string, room: Room): string {
  const ending = `…${text.match(/\u2069* \(\d+\)(?=\u2069*$)/)?.[0] ?? ""}`;
  return fitted(text, (own) => room(own + ending)).trimEnd() + ending;
}

/** One line that stays in its cell: it is made smaller, then narrower, and at last cut short. */
export function write(pen: Pen, text: string, cell: Cell): void {
  const { x, y, width, font, size: wanted = SMALLEST } = cell;
  const fitting = Math.floor((wanted * width) / widthOf(pen, text, font, wanted));
  const size = Math.max(SMALLEST, Math.min(wanted, fitting));
  const room = (own: string): number => width / NARROWEST - widthOf(pen, own, font, size);
  const shown = room(text) < 0 ? cutShort(text, room) : text;
  pen.save();
  // Stacked accents would reach into the rows above and below.
  pen.beginPath();
  pen.rect(x - width - 4, y - size * 0.75, 2 * width + 8, size * 1.5);
  pen.clip();
  pen.fillStyle = cell.colour ?? COLOURS.text;
  pen.textAlign = cell.align ?? "left";
  pen.fillText(shown, x, y + size * 0.35, width);
  pen.restore();
}

/** Breaks a text into two lines at a space, unless it fits one at this size. */
export function inTwoLines(pen: Pen, text: string, cell: Omit<Cell, "x" | "y">): string[] {
  const measure = (own: string): number => widthOf(pen, own, cell.font, cell.size);
  if (measure(text) <= cell.width) return [text];
  const widest = (lines: string[]): number => Math.max(...lines.map(measure));
  // A break inside an isolated name would let its direction spread to the rest of the line.
  const spaces = [...text.matchAll(/ (?![^\u2068]*\u2069)/g)];
  const ways = spaces.map(({ index }) => [text.slice(0, index), text.slice(index + 1)]);
  return ways.sort((a, b) => widest(a) - widest(b))[0] ?? [text];
}

function finish(pen: Pen, fill: Paint, edge?: string, thickness = 2): void {
  pen.fillStyle = fill;
  pen.fill();
  if (!edge) return;
  pen.strokeStyle = edge;
  pen.lineWidth = thickness;
  pen.stroke();
}

type Box = [x: number, y: number, width: number, height: number, radius: number];

export function box(pen: Pen, bounds: Box, fill: Paint, edge?: string): void {
  pen.beginPath();
  pen.roundRect(...bounds);
  finish(pen, fill, edge);
}

type Circle = [x: number, y: number, radius: number];

export function disc(pen: Pen, circle: Circle, fill: Paint, edge?: string, thickness?: number) {
  pen.beginPath();
  pen.arc(...circle, 0, 2 * Math.PI);
  finish(pen, fill, edge, thickness);
}

/** An SVG path round (0, 0), drawn at a point and a scale. */
export function shape(pen: Pen, path: string, [x, y, scale]: Circle, fill: Paint): void {
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  pen.fillStyle = fill;
  pen.fill(new Path2D(path));
  pen.restore();
}

export function downward(pen: Pen, top: number, bottom: number, from: string, to: string) {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}

const images = new Map<string, HTMLImageElement>();

/** An SVG that cannot be fetched is left out of this picture, and tried again for the next. */
export async function loadImage(url: string): Promise<void> {
  if (images.has(url)) return;
  try {
    // Firefox draws no SVG that lacks a size of its own.
    const svg = (await (await fetch(url)).text()).replace("<svg", '<svg width="256" height="256"');
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    images.set(url, image);
  } catch (error) {
    console.warn(error);
  }
}

export function image(pen: Pen, url: string, [x, y, radius]: Circle): void {
  const loaded = images.get(url);
  if (loaded) pen.drawImage(loaded, x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Without an image it is a plain dot. */
export function sign(pen: Pen, url: string | undefined, [x, y, radius]: Circle): void {
  if (url) image(pen, url, [x, y, radius]);
  else disc(pen, [x, y, radius * 0.7], COLOURS.brass);
}

export const crown = (pen: Pen, at: Circle): void =>
  shape(pen, "M-11 6-13-6-6-1 0-9 6-1 13-6 11 6Z", at, COLOURS.brass);

export function glow(pen: Pen, [x, y, radius]: Circle): void {
  for (let ring = 1; ring < 9; ring++) disc(pen, [x, y, radius + ring * 4], "#f3c25f08");
}

export function face(pen: Pen, avatar: Avatar, circle: Circle): void {
  disc(pen, circle, avatar.colour);
  pen.save();
  pen.clip();
  image(pen, portraitUrl(avatar), circle);
  pen.restore();
  disc(pen, circle, "transparent", "#fff6dc", circle[2] / 10);
}
