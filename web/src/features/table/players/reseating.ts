// The seats that the players' dialogs send to the engine.

import type { Seat } from "#generated/contract";
import { settings } from "../../../data/preferences";
import { type Animal, asAnimal, avatarsOf } from "../../../ui/avatars";
import { namedSeats } from "../seating";

/** People are named as in a new game. A bot keeps the name that it has. */
export const withPeopleNamed = (seats: Seat[]): Seat[] =>
  namedSeats(seats, true).map((named, place) => (named.bot && seats[place]) || named);

/** By seat, the animal that a person is shown as, whether or not they picked it. */
export const animalsOf = (seats: Seat[]): (Animal | undefined)[] =>
  avatarsOf(seats, settings.value.animal).map(({ portrait }) => asAnimal(portrait));

/** Nobody's face changes. The player who was "You" among bots now needs a name. */
export function withLatecomer(seats: Seat[], latecomer: Seat): Seat[] {
  const animals = animalsOf(seats);
  const seated = seats.map((seat, place) =>
    seat.bot ? seat : { ...seat, animal: animals[place], name: seat.name || settings.value.nickname },
  );
  return withPeopleNamed([...seated, latecomer]);
}
