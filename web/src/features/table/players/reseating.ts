// The seats that the players' dialogs send to the engine.

import type { Seat } from "#generated/contract";
import { settings } from "../../../data/preferences";
import { ANIMALS, type Animal, asAnimal, avatarsOf } from "../../../ui/avatars";
import { namedSeats, type PersonOf, standInName, typedName } from "../seating";

/** People are named as in a new game. A bot keeps the name that it has. */
export const withPeopleNamed = (seats: Seat[], personOf?: PersonOf): Seat[] =>
  namedSeats(seats, true, personOf).map((named, place) => (named.bot && seats[place]) || named);

/** Whoever had a name first keeps it, and their wins with it. The number goes to the namesake. */
export function withNamesMended(old: Seat[], mended: Seat[], personOf?: PersonOf): Seat[] {
  const seats = mended.map((seat, place) =>
    seat.bot ? seat : { ...seat, name: typedName(seat) || standInName(mended, place) },
  );
  const isNew = (place: number): number => Number(seats[place]?.name !== old[place]?.name);
  const order = [...seats.keys()].sort((a, b) => isNew(a) - isNew(b));
  const listed = order.map((place) => seats[place] as Seat);
  const named = withPeopleNamed(listed, personOf);
  return seats.map((_, place) => named[order.indexOf(place)] as Seat);
}

/** By seat, the animal that a person is shown as, whether or not they picked it. */
const animalsOf = (seats: Seat[]): (Animal | undefined)[] =>
  avatarsOf(seats, settings.value.animal).map(({ portrait }) => asAnimal(portrait));

/** Those that nobody has, and then those of the `absent` seats. */
export function freeAnimals(seats: Seat[], absent: number[]): Animal[] {
  const worn = animalsOf(seats);
  const unworn = ANIMALS.filter((animal) => !worn.includes(animal));
  return [...unworn, ...absent.flatMap((seat) => worn[seat] ?? [])];
}

/** No face changes. `owner` names the player who was "You", and the `absent` give up their names. */
export function withLatecomer(
  seats: Seat[],
  absent: number[],
  latecomer: Seat,
  owner = settings.value.nickname,
): Seat[] {
  const animals = animalsOf(seats);
  const seated = seats.map((seat, place) => {
    const name = absent.includes(place) ? "" : seat.name || owner;
    return seat.bot ? seat : { ...seat, name, animal: animals[place] };
  });
  return [...seated, latecomer];
}
