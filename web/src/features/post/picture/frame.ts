// What every picture has: a walnut frame, a heading and the game's name. It is drawn in units.

import d12 from "../../../ui/d12.svg";
import {
  box,
  COLOURS,
  disc,
  downward,
  FONTS,
  image,
  inTwoLines,
  loadImage,
  type Pen,
  shape,
  write,
} from "./pen";

const WIDTH = 900;
export const LEFT = 52;
export const RIGHT = WIDTH - LEFT;
/** Where the body begins. The heading's art stands above it, to the right of the words. */
export const TOP = 312;
const FOOT = 104;
const PIXELS_A_UNIT = 1.2;
/** Safari makes no canvas of more than 2^24 pixels, so a longer picture gets fewer to a unit. */
const TALLEST = 15_000;
const RAYS = 36;

export interface Heading {
  caps: string;
  title: string;
  note: string;
}

export interface Drawing extends Heading {
  /** How wide the title and the note may be. */
  headingWidth: number;
  bodyHeight: number;
  /** The addresses of the SVGs that `draw` uses. */
  images: string[];
  /** All that the body says, for those who cannot see it. */
  lines: string[];
  /** `foot` is the middle of the line with the game's name. */
  draw(pen: Pen, foot: number): void;
}

export const walnut = (pen: Pen, top: number, bottom: number) =>
  downward(pen, top, bottom, "#7d4d2a", "#42250f");

function drawFrame(pen: Pen, height: number): void {
  box(pen, [0, 0, WIDTH, height, 0], walnut(pen, 0, height));
  for (let y = 0, n = 0; y < height; y += 3 + ((n++ * 7) % 5)) {
    box(pen, [0, y, WIDTH, 1 + (n % 2), 0], "#2a140630");
  }
  box(pen, [18, 18, WIDTH - 36, height - 36, 14], "#13203c", "#e7b955");
  pen.save();
  pen.clip();
  pen.translate(WIDTH / 2, 200);
  for (let ray = 0; ray < RAYS; ray++) {
    pen.rotate((2 * Math.PI) / RAYS);
    shape(pen, "M0 0 1-.044V.044Z", [0, 0, height + WIDTH], "#6f92dc14");
  }
  pen.restore();
  for (const x of [36, WIDTH - 36]) {
    for (const y of [36, height - 36]) {
      disc(pen, [x, y, 7], COLOURS.brass, "#5c3a08", 1);
      shape(pen, "M-4-3-3-4 4 3 3 4Z", [x, y, 1], "#5c3a08");
    }
  }
}

function drawHeading(pen: Pen, { caps, title, note, headingWidth: width }: Drawing): void {
  const x = LEFT + 4;
  const { brass: colour } = COLOURS;
  write(pen, caps.toUpperCase(), { x, y: 76, width: RIGHT - x, font: "bold", colour });
  const titles = inTwoLines(pen, title, { width, size: 52, font: "serif" });
  const size = titles.length > 1 ? 46 : 68;
  const notes = inTwoLines(pen, note, { width, size: 29 });
  let y = 198 - (titles.length * size * 1.1 + notes.length * 36) / 2;
  for (const line of titles) {
    write(pen, line, { x, y: y + size / 2 - 6, width, size, font: "serif" });
    y += size * 1.1;
  }
  for (const [n, line] of notes.entries()) {
    write(pen, line, { x, y: y + 22 + n * 36, width, size: 29 });
  }
}

/** The drawing in its frame, as a PNG. */
export async function paint(drawing: Drawing): Promise<Blob> {
  const urls = new Set([d12, ...drawing.images]);
  // A canvas does not wait for a font. Each has a file of Latin letters and one of Cyrillic.
  const fonts = Object.values(FONTS).map((own) => document.fonts.load(own.replace("%", "9"), "AЯ"));
  await Promise.allSettled([...fonts, ...[...urls].map(loadImage)]);
  const height = TOP + drawing.bodyHeight + FOOT;
  const scale = Math.min(PIXELS_A_UNIT, TALLEST / height);
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH * scale;
  canvas.height = height * scale;
  const pen = canvas.getContext("2d", { alpha: false }) as Pen;
  pen.scale(scale, scale);
  drawFrame(pen, height);
  drawHeading(pen, drawing);
  const foot = height - 61;
  image(pen, d12, [LEFT + 26, foot, 22]);
  write(pen, "Dice O’Clock", { x: LEFT + 58, y: foot, width: 180, size: 29, font: "serif" });
  drawing.draw(pen, foot);
  const png = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  // Safari counts a canvas against a limit until it is emptied.
  canvas.width = 0;
  if (!png) throw new Error("The browser could not encode the picture");
  return png;
}
