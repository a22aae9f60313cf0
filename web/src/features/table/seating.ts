// The seats of a game that is being set up.

import type { Housemate, Seat } from "#generated/contract";
import { settings } from "../../data/preferences";
import { constants } from "../../engine/constants";
import { botName, namesakeNumber } from "../../i18n/format";
import { fitted, isBlank, nameRoom } from "../../i18n/letters";
import { t } from "../../i18n/sentences";
import { ANIMALS, asAnimal } from "../../ui/avatars";

/** A seat in the form. An animal without a source was only the next free one. */
export interface Place extends Seat {
  animalFrom?: "pick" | "household";
}

/** The person of the household who goes by a typed name. */
export type PersonOf = (name: string) => Housemate | undefined;
const NOBODY: PersonOf = () => undefined;

export const person = (name = ""): Seat => ({ name, bot: null, head_start: 0 });

export const typedName = (seat: Seat | undefined): string =>
  !seat || seat.bot || isBlank(seat.name) ? "" : seat.name.trim();

/** A name such as "Player 2" for seats of the same kind. It is saved, since seats are reordered. */
export function standInName(seats: Seat[], place: number): string {
  const bot = seats[place]?.bot;
  if (seats.filter((seat) => seat.bot === bot).length === 1) return "";
  return bot ? `${botName(bot)} ${place + 1}` : t("setup.player", { n: place + 1 });
}

/**
 * A namesake's number is saved in the name, so that a roll-off or a rematch cannot change it. The
 * first gets none if they are of the household, or they would count as somebody new.
 */
export function namedSeats(listed: Place[], withHeadStarts: boolean, personOf = NOBODY): Seat[] {
  const seats = listed.map(({ animalFrom: _, ...seat }, place) => ({
    ...seat,
    name: typedName(seat) || standInName(listed, place),
    head_start: withHeadStarts ? seat.head_start : 0,
  }));
  return seats.map((seat, place) => {
    const number = seat.name && namesakeNumber(seats, place);
    if (number === " (1)" && personOf(seat.name)) return seat;
    const fitting = fitted(seat.name, (name) => nameRoom(name + number));
    return { ...seat, name: fitting + number };
  });
}

/**
 * Gives every person an animal: the one picked, their own at home, the one that the seat has shown,
 * or else a free one that nobody at home has.
 */
export function withAnimals(seats: Place[], people: Housemate[] = [], personOf = NOBODY): Place[] {
  const isAlone = seats.filter(({ bot }) => !bot).length === 1;
  const worn = (animal: string): number =>
    Number(!isAlone && people.some((own) => own.animal === animal));
  const all = [asAnimal(settings.value.animal) ?? "fox", ...ANIMALS];
  const free = new Set<string>(all.sort((a, b) => worn(a) - worn(b)));
  const dressed = new Map<Place, Place>();
  const give = (wish: (seat: Place) => string | false | undefined, from?: Place["animalFrom"]) => {
    for (const seat of seats) {
      const animal = !seat.bot && !dressed.has(seat) && wish(seat);
      if (animal && free.delete(animal)) dressed.set(seat, { ...seat, animal, animalFrom: from });
    }
  };
  give((seat) => seat.animalFrom === "pick" && seat.animal, "pick");
  give((seat) => personOf(typedName(seat))?.animal, "household");
  give((seat) => !seat.animalFrom && seat.animal);
  give(() => [...free][0]);
  return seats.map((seat) => dressed.get(seat) ?? { ...seat, animal: "" });
}

/** Gives the picker an animal. Whoever had that one gets the picker's old animal. */
export const withPicked = (seats: Place[], picker: number, animal: string): Place[] =>
  seats.map((seat, place) => {
    if (place === picker) return { ...seat, animal, animalFrom: "pick" };
    return seat.animal === animal ? { ...seat, animal: seats[picker]?.animal } : seat;
  });

const isEmpty = (seat: Seat): boolean => !seat.bot && !typedName(seat);

export const hasRoom = (seats: Seat[]): boolean =>
  seats.length < constants.limits.players || seats.some(isEmpty);

/** Seats somebody after all who have a name. An empty seat gives way to them. */
export function withSeated(seats: Place[], name: string): Place[] {
  const empty = seats.findIndex(isEmpty);
  const others = seats.filter((_, place) => place !== empty);
  const afterNamed = others.map((seat) => Boolean(typedName(seat))).lastIndexOf(true) + 1;
  const place = Math.max(afterNamed, empty < 0 ? others.length : empty);
  return [...others.slice(0, place), person(name), ...others.slice(place)];
}

/** An empty seat stays if the table would lack a person or a rival. */
export function withUnseated(seats: Place[], place: number): Place[] {
  const others = seats.filter((_, own) => own !== place);
  if (others.every(({ bot }) => bot)) return seats.map((seat) => (seat.bot ? seat : person()));
  return others.length < 2 ? [...others, person()] : others;
}

/** `namesNow` has the name that each person of the household goes by, or null if they are removed. */
export function withNamesNow(seats: Place[], namesNow: Map<string, string | null>): Place[] {
  const names = seats.map((seat) => namesNow.get(typedName(seat)));
  const renamed = seats.map((seat, place) => ({ ...seat, name: names[place] ?? seat.name }));
  const isGone = (name: string | null | undefined, place: number): boolean =>
    name === null || (name !== undefined && names.indexOf(name) < place);
  return names.reduceRight(
    (left, name, place) => (isGone(name, place) ? withUnseated(left, place) : left),
    renamed,
  );
}
