import "./face.css";
import type { Person, Seat } from "#generated/contract";
import { settings } from "../data/preferences";
import { seatName } from "../i18n/format";
import { type Avatar, avatarsOf, personAvatar } from "./avatars";

const portraits = import.meta.glob<string>("./animals/*.svg", { eager: true, import: "default" });

export const portraitUrl = ({ portrait }: Avatar): string =>
  portraits[`./animals/${portrait}.svg`] as string;

/** It is decoration: a name always stands beside it, or is there for a screen reader. */
export function Face({ avatar }: { avatar: Avatar | undefined }) {
  if (!avatar) return null;
  const portrait = `url("${portraitUrl(avatar)}")`;
  return <span class="face" style={{ "--seat": avatar.colour, "--portrait": portrait }} />;
}

/** The player's avatar, or a friend's. */
export const avatarOf = (person: Person | undefined): Avatar | undefined =>
  person && personAvatar(person, settings.value.animal);

export interface NamedAvatar extends Avatar {
  name: string;
}

export const namedAvatarsOf = (seats: Seat[]): NamedAvatar[] =>
  avatarsOf(seats, settings.value.animal).map((avatar, seat) => ({
    ...avatar,
    name: seatName(seats, seat),
  }));
