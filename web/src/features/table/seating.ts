// The seats of a game that is being set up.

import type { Seat } from "#generated/contract";
import { settings } from "../../data/preferences";
import { botName, namesakeNumber } from "../../i18n/format";
import { fitted, isBlank, nameRoom } from "../../i18n/letters";
import { t } from "../../i18n/sentences";
import { avatarsOf } from "../../ui/avatars";

export const person = (name = ""): Seat => ({ name, bot: null, head_start: 0 });

export const typedName = (seat: Seat | undefined): string =>
  !seat || seat.bot || isBlank(seat.name) ? "" : seat.name.trim();

/** A name such as "Player 2" for seats of the same kind. It is saved, since seats are reordered. */
export function standInName(seats: Seat[], place: number): string {
  const bot = seats[place]?.bot;
  if (seats.filter((seat) => seat.bot === bot).length === 1) return "";
  return bot ? `${botName(bot)} ${place + 1}` : t("setup.player", { n: place + 1 });
}

/** A namesake's number is saved in the name, so that a roll-off or a rematch cannot change it. */
export function namedSeats(listed: Seat[], withHeadStarts: boolean): Seat[] {
  const seats = listed.map((seat, place) => ({
    ...seat,
    name: typedName(seat) || standInName(listed, place),
    head_start: withHeadStarts ? seat.head_start : 0,
  }));
  return seats.map((seat, place) => {
    const number = seat.name && namesakeNumber(seats, place);
    const fitting = fitted(seat.name, (name) => nameRoom(name + number));
    return { ...seat, name: fitting + number };
  });
}

/** Gives every person an animal. It ignores names, so that typing one changes no face. */
export function withAnimals(seats: Seat[]): Seat[] {
  const avatars = avatarsOf(
    seats.map((seat) => ({ ...seat, name: "" })),
    settings.value.animal,
  );
  return seats.map((seat, place) => ({
    ...seat,
    animal: seat.bot ? "" : avatars[place]?.portrait,
  }));
}

/** Gives the picker an animal. Whoever had that one gets the picker's old animal. */
export const withPicked = (seats: Seat[], picker: number, animal: string): Seat[] =>
  seats.map((seat, place) => {
    if (place === picker) return { ...seat, animal };
    return seat.animal === animal ? { ...seat, animal: seats[picker]?.animal } : seat;
  });
