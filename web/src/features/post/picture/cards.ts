// A picture with a hero and a few cards, such as a player's dailies or a week's awards.

import { dotted } from "../../../i18n/format";
import type { Avatar } from "../../../ui/avatars";
import { portraitUrl } from "../../../ui/Face";
import { type Drawing, type Heading, LEFT, RIGHT, TOP } from "./frame";
import { box, COLOURS, crown, disc, downward, face, glow, type Pen, sign, write } from "./pen";

export interface Card {
  /** Faces, or else the address of a sign. */
  avatars?: Avatar[];
  sign?: string;
  caps: string;
  title: string;
  note: string;
  figure?: number;
}

export interface Cards extends Heading {
  /** Beside the heading. The figure stands in a brass ring. */
  hero: { avatars: Avatar[]; figure?: number; crowned?: boolean };
  cards: Card[];
}

const HEIGHT = 138;
const GAP = 12;
const MOST_FACES = 3;
const HERO = { x: RIGHT - 130, y: 196, radius: 82 };

/** Several faces share the room of one. */
function drawFaces(pen: Pen, avatars: Avatar[], x: number, y: number, radius: number): void {
  const shown = avatars.slice(0, MOST_FACES);
  const spread = shown.length > 1 ? radius * 0.48 : 0;
  for (const [n, avatar] of shown.entries()) {
    const angle = 2 * Math.PI * (n / shown.length - 0.4);
    const [across, down] = [Math.cos(angle) * spread, Math.sin(angle) * spread];
    face(pen, avatar, [x + across, y + down, radius - spread * 0.8]);
  }
}

function drawHero(pen: Pen, { avatars, figure, crowned }: Cards["hero"]): void {
  const { x, y, radius } = HERO;
  glow(pen, [x, y, radius]);
  if (figure === undefined) {
    drawFaces(pen, avatars, x, y + 8, radius);
    if (crowned) crown(pen, [x, y - radius - 4, 3]);
    return;
  }
  drawFaces(pen, avatars, x - 126, y + 22, 58);
  disc(pen, [x, y, radius], downward(pen, y - radius, y + radius, "#ffdf8e", "#c98a1f"));
  disc(pen, [x, y, radius - 11], downward(pen, y - radius, y + radius, "#fffaf0", "#ecdfc0"));
  const cell = { x, y, width: 120, size: 84, colour: COLOURS.ink };
  write(pen, String(figure), { ...cell, font: "serif", align: "center" });
}

function drawCard(pen: Pen, card: Card, top: number): void {
  const { avatars = [], caps, title, note, figure } = card;
  const y = top + HEIGHT / 2;
  box(pen, [LEFT, top, RIGHT - LEFT, HEIGHT, 18], "#1a2741", COLOURS.line);
  drawFaces(pen, avatars, LEFT + 68, y, 46);
  if (!avatars.length) sign(pen, card.sign, [LEFT + 68, y, 38]);
  const x = LEFT + 136;
  const cell = { x, width: RIGHT - x - (figure === undefined ? 20 : 150) };
  const middle = note ? y : y + 18;
  write(pen, caps.toUpperCase(), { ...cell, y: middle - 41, font: "bold", colour: COLOURS.brass });
  write(pen, title, { ...cell, y: middle, size: 40, font: "bold" });
  write(pen, note, { ...cell, y: y + 41, size: 28, colour: COLOURS.muted });
  const corner = { x: RIGHT - 24, y, width: 116, size: 64 };
  write(pen, String(figure ?? ""), { ...corner, font: "serif", align: "right" });
}

export const cardText = ({ caps, title, note, figure }: Card): string =>
  dotted(`${caps}: ${title}`, figure?.toString(), note);

/** `above` is the room to leave over the cards. */
export const cardsDrawing = ({ hero, cards, ...heading }: Cards, above = 0): Drawing => ({
  ...heading,
  headingWidth: HERO.x - LEFT - (hero.figure === undefined ? 120 : 204),
  bodyHeight: above + cards.length * (HEIGHT + GAP) - GAP,
  images: [
    ...[hero, ...cards].flatMap((own) => own.avatars?.map(portraitUrl) ?? []),
    ...cards.flatMap((own) => own.sign ?? []),
  ],
  lines: cards.map(cardText),
  draw(pen) {
    drawHero(pen, hero);
    for (const [n, card] of cards.entries()) drawCard(pen, card, TOP + above + n * (HEIGHT + GAP));
  },
});
