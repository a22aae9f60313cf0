import "./face.css";
import type { Person, Seat } from "#generated/contract";
import { settings } from "../data/preferences";
import { seatName } from "../i18n/format";
import { type Look, looksOf, personLook } from "./looks";

const portraits = import.meta.glob<string>("./animals/*.svg", { eager: true, import: "default" });

/** It is decoration: a name always stands beside it, or is there for a screen reader. */
export function Face({ look }: { look: Look | undefined }) {
  if (!look) return null;
  const portrait = `url("${portraits[`./animals/${look.portrait}.svg`]}")`;
  return <span class="face" style={{ "--seat": look.colour, "--portrait": portrait }} />;
}

/** The player's look, or a friend's. */
export const lookOf = (person: Person | undefined): Look | undefined =>
  person && personLook(person, settings.value.animal);

/** A seat as it is shown. */
export interface Sitter extends Look {
  name: string;
}

export const sittersOf = (seats: Seat[]): Sitter[] =>
  looksOf(seats, settings.value.animal).map((look, seat) => ({
    ...look,
    name: seatName(seats, seat),
  }));
