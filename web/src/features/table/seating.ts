// The seats of a game that is being set up.

import type { Seat } from "#generated/contract";
import { settings } from "../../data/preferences";
import { facts } from "../../engine/facts";
import { botName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { looksOf } from "../../ui/looks";

export const person = (name = ""): Seat => ({ name, bot: null, head_start: 0 });

/** Seats change places between games, so any that could be confused get a lasting name. */
export function standInName(seats: Seat[], place: number): string {
  const bot = seats[place]?.bot;
  if (seats.filter((seat) => seat.bot === bot).length === 1) return "";
  return bot ? `${botName(bot)} ${place + 1}` : t("setup.player", { n: place + 1 });
}

/** Namesakes are numbered as they were listed, whoever then starts. */
export function namedSeats(seats: Seat[], withHeadStarts: boolean): Seat[] {
  const names = seats.map(
    (seat, place) => (!seat.bot && seat.name.trim()) || standInName(seats, place),
  );
  return seats.map((seat, place) => {
    const name = names[place] ?? "";
    const namesakes = [...names.keys()].filter(
      (other) => names[other]?.toLowerCase() === name.toLowerCase(),
    );
    const number = name && namesakes.length > 1 ? ` (${namesakes.indexOf(place) + 1})` : "";
    const fitting = [...name].slice(0, facts.limits.name - number.length).join("");
    return { ...seat, name: fitting + number, head_start: withHeadStarts ? seat.head_start : 0 };
  });
}

/** Every person has an animal. Names are left out of it, so that typing one changes no face. */
export function withAnimals(seats: Seat[]): Seat[] {
  const looks = looksOf(
    seats.map((seat) => ({ ...seat, name: "" })),
    settings.value.animal,
  );
  return seats.map((seat, place) => ({ ...seat, animal: seat.bot ? "" : looks[place]?.portrait }));
}

/** Whoever had that animal gets the picker's. */
export const withPicked = (seats: Seat[], picker: number, animal: string): Seat[] =>
  seats.map((seat, place) => {
    if (place === picker) return { ...seat, animal };
    return seat.animal === animal ? { ...seat, animal: seats[picker]?.animal } : seat;
  });
