// Each seat's animal and colour. Dark text is readable on every colour.

import type { Person, Seat } from "#generated/contract";
import { animalOf } from "../i18n/format";

const COLOURS = {
  fox: { colour: "#6fe0b2", hue: 160 },
  frog: { colour: "#f59a8c", hue: 6 },
  bear: { colour: "#6cc9e6", hue: 198 },
  cat: { colour: "#b3a4f5", hue: 256 },
  lion: { colour: "#ffdc62", hue: 46 },
  penguin: { colour: "#f7a8dc", hue: 318 },
  panda: { colour: "#b9dc6a", hue: 88 },
  pig: { colour: "#ffb469", hue: 26 },
};
const BOTS = {
  beginner: { portrait: "hare", colour: "#ea93a9", hue: 342 },
  steady: { portrait: "tortoise", colour: "#dcc08a", hue: 36 },
  watchmaker: { portrait: "owl", colour: "#9db8f0", hue: 222 },
};

export type Animal = keyof typeof COLOURS;
export type BotLevel = keyof typeof BOTS;
export const ANIMALS = Object.keys(COLOURS) as Animal[];

export interface Avatar {
  /** A file in `animals/`. */
  portrait: string;
  colour: string;
  /** That colour's hue, which tints the table on this seat's turn. */
  hue: number;
}

export const asAnimal = (name: unknown): Animal | undefined => ANIMALS.find((own) => own === name);
export const asLevel = (bot: unknown): BotLevel | undefined =>
  (Object.keys(BOTS) as BotLevel[]).find((level) => level === bot);
export const animalAvatar = (animal: Animal): Avatar => ({ portrait: animal, ...COLOURS[animal] });
export const botAvatar = (level: BotLevel): Avatar => BOTS[level];

/** A friend keeps their own animal, but never has the player's colour. */
export function personAvatar(person: Person, own: unknown): Avatar {
  const mine = asAnimal(own) ?? "fox";
  if (person.me) return animalAvatar(mine);
  const theirs = animalOf(person);
  const others = ANIMALS.filter((other) => other !== mine);
  const coloured = theirs === mine ? (others[person.person % others.length] ?? mine) : theirs;
  return { ...animalAvatar(coloured), portrait: theirs };
}

/**
 * No two seats get the same colour. A person who has picked nothing gets a free animal, the
 * player's own first. They are given out in order of name, so a rematch's new order changes none.
 */
export function avatarsOf(seats: Seat[], own: unknown): Avatar[] {
  const free = new Set([asAnimal(own) ?? "fox", ...ANIMALS]);
  const avatars = new Map<Seat, Avatar>();
  const give = (seat: Seat, animal: Animal = [...free][0] ?? "fox"): Avatar => {
    free.delete(animal);
    avatars.set(seat, animalAvatar(animal));
    return animalAvatar(animal);
  };
  const byName = [...seats].sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  const people = byName.filter((seat) => !asLevel(seat.bot));
  for (const seat of people) {
    const picked = asAnimal(seat.animal);
    if (picked && free.has(picked)) give(seat, picked);
  }
  for (const seat of people) if (!avatars.has(seat)) give(seat);
  for (const seat of byName) {
    const level = asLevel(seat.bot);
    if (!level) continue;
    const twin = [...avatars.values()].includes(BOTS[level]);
    avatars.set(seat, twin ? { ...give(seat), portrait: BOTS[level].portrait } : BOTS[level]);
  }
  return seats.map((seat) => avatars.get(seat) as Avatar);
}
