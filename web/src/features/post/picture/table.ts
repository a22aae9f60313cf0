// A table as a picture: the first three on a podium, and then everyone.

import { dotted } from "../../../i18n/format";
import type { Avatar } from "../../../ui/avatars";
import { portraitUrl } from "../../../ui/Face";
import { type Drawing, type Heading, LEFT, RIGHT, TOP, walnut } from "./frame";
import {
  box,
  COLOURS,
  crown,
  disc,
  downward,
  face,
  glow,
  type Pen,
  sign,
  widthOf,
  write,
} from "./pen";

export interface Row {
  /** Without a place, a row is drawn quietly. */
  place?: number;
  avatar: Avatar;
  name: string;
  figure?: number;
  /** The figure and what stands behind it in words, for the text alternative. */
  told: string;
  crowned?: boolean;
  /** Stands in place of the bar and the marks. Two columns have room for none of them. */
  note?: string;
  /** Follows the figure where there is no room for the note. */
  second?: number;
  /** For each sign of the legend, whether the row has it. */
  marks?: boolean[];
}

export interface Table extends Heading {
  rows: Row[];
  /** The figure that fills a bar. Without it there are no bars. */
  full?: number;
  legend?: { name: string; url: string | undefined }[];
  /** Stands in the legend's place if no marks are drawn. */
  footnote: string;
}

/** Chats shrink a tall picture, so more rows than this stand in two columns. */
const IN_ONE_COLUMN = 12;
const GUTTER = 12;
const METALS = ["#f3c25f", "#c9d3e6", "#e9a083"];
const STEP = 152;
const GROUND = TOP - 24;
const FOOTNOTE = { x: RIGHT - 8, width: 540, colour: COLOURS.muted, align: "right" } as const;

function drawPodium(pen: Pen, rows: Row[]): void {
  const middle = RIGHT - 8 - (STEP * (rows.length > 2 ? 3 : 1)) / 2;
  for (const [n, row] of rows.entries()) {
    const rank = (row.place ?? 1) - 1;
    const x = middle + STEP * ([0, -1, 1][n] ?? 0);
    const top = GROUND - ([66, 54, 44][rank] ?? 0);
    const radius = rank ? 34 : 42;
    const y = top - 6 - radius;
    const metal = METALS[rank] ?? COLOURS.brass;
    if (!rank) glow(pen, [x, y, radius]);
    box(
      pen,
      [x - STEP / 2 + 1, top, STEP - 2, GROUND - top, 3],
      walnut(pen, top, GROUND),
      "#2a1406",
    );
    box(pen, [x - STEP / 2, top - 3, STEP, 7, 3], metal);
    const cell = { x, y: (top + GROUND) / 2 + 2, width: STEP - 14 };
    write(pen, row.name, { ...cell, font: "bold", align: "center" });
    face(pen, row.avatar, [x, y, radius]);
    const badge = { x: x + radius + 4, y: top - 22, width: 30, colour: COLOURS.ink };
    disc(pen, [badge.x, badge.y, 17], metal, "#0006", 1);
    write(pen, String(row.place), { ...badge, font: "bold", align: "center" });
    if (row.crowned) crown(pen, [x, y - radius - 7, 1.8]);
  }
  const width = STEP * rows.length + 16;
  const ledge = downward(pen, GROUND, GROUND + 7, "#ffdf8e", "#e9a936");
  box(pen, [RIGHT - width, GROUND, width, 7, 3], ledge);
}

function drawMiddle(pen: Pen, row: Row, { full, legend = [] }: Table, right: number, y: number) {
  if (row.note) {
    write(pen, row.note, { x: right, y, width: 280, colour: COLOURS.muted, align: "right" });
    return;
  }
  const first = right - (row.marks ? legend.length * 30 : 0);
  for (const [n, { url }] of row.marks ? legend.entries() : []) {
    const x = first + 15 + n * 30;
    if (row.marks?.[n]) sign(pen, url, [x, y, 13]);
    else disc(pen, [x, y, 5], "transparent", COLOURS.faint);
  }
  if (!full) return;
  const [x, width] = [right - 280, first - right + 264];
  box(pen, [x, y - 6, width, 12, 6], "#0c1526");
  box(pen, [x, y - 6, (width * (row.figure ?? 0)) / full, 12, 6], row.avatar.colour);
}

function drawLegend(pen: Pen, { legend = [] }: Table, y: number): void {
  const words = legend.reduce((sum, { name }) => sum + widthOf(pen, name), 0);
  const narrowing = Math.min(1, (FOOTNOTE.width - legend.length * 36 + 8) / words);
  let { x } = FOOTNOTE;
  for (const { name, url } of [...legend].reverse()) {
    const width = widthOf(pen, name) * narrowing;
    write(pen, name, { ...FOOTNOTE, x, y, width });
    sign(pen, url, [x - width - 14, y, 12]);
    x -= width + 36;
  }
}

export function tableDrawing(table: Table): Drawing {
  const { rows } = table;
  const isWide = rows.length <= IN_ONE_COLUMN;
  const perColumn = isWide ? rows.length : Math.ceil(rows.length / 2);
  const [height, size] = !isWide ? [52, 29] : rows.length > 6 ? [58, 35] : [76, 40];
  const width = isWide ? RIGHT - LEFT : (RIGHT - LEFT - GUTTER) / 2;
  const ranked = rows.filter((row) => row.place);
  // Three steps would pass over a fourth winner.
  const podium = ranked.length > 1 && ranked[3]?.place !== 1 ? ranked.slice(0, 3) : [];
  const figureOf = ({ figure, second }: Row): string =>
    dotted(String(figure ?? "–"), !isWide && second?.toString());
  const placeWidth = String(rows.length).length * size * 0.56;
  const figureWidth = Math.max(...rows.map((row) => figureOf(row).length)) * size * 0.64;
  const padding = isWide ? 18 : 10;

  function drawRow(pen: Pen, row: Row, left: number, y: number): void {
    const colour = row.place ? COLOURS.text : COLOURS.muted;
    const number = { y, colour, font: "serif", align: "right" } as const;
    const radius = height * 0.38;
    let x = left + padding + placeWidth;
    write(pen, String(row.place ?? ""), { ...number, x, width: placeWidth, size: size - 6 });
    x += padding / 2 + 2 + radius;
    face(pen, row.avatar, [x, y, radius]);
    if (row.crowned) crown(pen, [x + radius * 0.7, y - radius * 0.8, 1]);
    x += radius + padding;
    let right = left + width - padding;
    write(pen, figureOf(row), { ...number, x: right, width: figureWidth, size: size + 4 });
    right -= figureWidth + padding;
    if (isWide) drawMiddle(pen, row, table, right, y);
    const room = right - x - (isWide ? 296 : 0);
    write(pen, row.name, { x, y, width: room, size, colour, font: row.place ? "bold" : "plain" });
  }

  return {
    ...table,
    headingWidth: RIGHT - LEFT - STEP * podium.length - 36,
    bodyHeight: perColumn * height,
    images: [
      ...rows.map((row) => portraitUrl(row.avatar)),
      ...(table.legend ?? []).flatMap(({ url }) => url ?? []),
    ],
    lines: rows.map(({ place, name, told }) => `${place ? `${place}. ` : ""}${name}: ${told}`),
    draw(pen, foot) {
      if (podium.length) drawPodium(pen, podium);
      for (const [n, row] of rows.entries()) {
        const left = n < perColumn ? LEFT : RIGHT - width;
        const y = TOP + (n % perColumn) * height;
        if (y > TOP) box(pen, [left, y - 1, width, 2, 0], COLOURS.line);
        else box(pen, [left, y, width, perColumn * height, 18], "#1a2741", COLOURS.line);
        drawRow(pen, row, left, y + height / 2);
      }
      if (isWide && rows.some((row) => row.marks)) drawLegend(pen, table, foot);
      else write(pen, table.footnote, { ...FOOTNOTE, y: foot });
    },
  };
}
