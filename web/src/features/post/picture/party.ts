// The picture of a party: the winner, the race, and everyone else with an award.

import type { Avatar } from "../../../ui/avatars";
import { type Card, cardsDrawing } from "./cards";
import { type Drawing, type Heading, LEFT, RIGHT, TOP } from "./frame";
import { box, COLOURS, face, type Pen, write } from "./pen";
import type { Plot } from "./plot";

const HEIGHT = 400;
const RADIUS = 22;

interface PartyPicture extends Heading {
  avatars: Avatar[];
  /** The winner, or those who drew. */
  first: number[];
  race?: { plot: Plot; text: string[] };
  cards: Card[];
}

function drawRace(pen: Pen, { avatars, first }: PartyPicture, plot: Plot): void {
  const left = LEFT + 76;
  const x = (share: number) =>
    left + (share * (RIGHT - left - 40 - plot.lanes * RADIUS * 1.4)) / 100;
  const y = (share: number) => TOP + 38 + (share * (HEIGHT - 122)) / 100;
  const label = { width: 170, colour: COLOURS.muted };
  box(pen, [LEFT, TOP, RIGHT - LEFT, HEIGHT - 12, 18], "#1a2741", COLOURS.line);
  for (const level of plot.levels) {
    box(pen, [left, y(level.y), x(100) - left, 2, 0], level.isGoal ? COLOURS.brass : COLOURS.line);
    write(pen, String(level.score), { ...label, x: left - 12, y: y(level.y), align: "right" });
  }
  for (const tick of plot.ticks) {
    write(pen, tick.text, { ...label, x: x(tick.x), y: y(100) + 44, align: "center" });
  }
  pen.lineJoin = pen.lineCap = "round";
  for (const { seat, points } of plot.lines) {
    pen.beginPath();
    for (const point of points) pen.lineTo(x(point.x), y(point.y));
    pen.strokeStyle = avatars[seat]?.colour ?? "";
    pen.lineWidth = first.includes(seat) ? 9 : 5;
    pen.stroke();
  }
  for (const end of plot.ends) {
    const avatar = avatars[end.seat];
    if (avatar) face(pen, avatar, [x(end.x) + end.lane * RADIUS * 1.4, y(end.y), RADIUS]);
  }
}

export function partyDrawing(picture: PartyPicture): Drawing {
  const { avatars, first, race, ...rest } = picture;
  const hero = {
    avatars: first.flatMap((seat) => avatars[seat] ?? []),
    crowned: first.length === 1,
  };
  const cards = cardsDrawing({ ...rest, hero }, race ? HEIGHT : 0);
  return {
    ...cards,
    lines: [...cards.lines, ...(race?.text ?? [])],
    draw(pen, foot) {
      cards.draw(pen, foot);
      if (race) drawRace(pen, picture, race.plot);
    },
  };
}
