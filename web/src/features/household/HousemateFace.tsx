import type { Housemate } from "#generated/contract";
import { animalAvatar, asAnimal } from "../../ui/avatars";
import { Face } from "../../ui/Face";

export const HousemateFace = ({ person }: { person: Housemate }) => (
  <Face avatar={animalAvatar(asAnimal(person.animal) ?? "fox")} />
);
