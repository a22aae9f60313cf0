import { expect, test } from "vitest";
import { animalOfId } from "../../engine/constants";
import { Phone } from "../../testing/phone";
import { disown } from "../people";
import { known } from "./known";

const animalOn = (phone: Phone) => phone.tab.local.settings.value.animal;
const idOf = async (phone: Phone) => (await known(phone.tab)).roster.me;

test("a newcomer's animal comes from their id, and outlasts a change of id", async () => {
  const animals = new Set<string>();
  for (let n = 0; n < 12; n++) {
    const phone = new Phone();
    const id = await idOf(phone);
    await disown(phone.tab, id);
    expect(animalOn(phone)).toBe(animalOfId(id));
    animals.add(animalOn(phone));
  }
  expect(animals.size).toBeGreaterThan(1);
});

test("a chosen animal stays, and so does the fox of a device that already had an id", async () => {
  const [chooser, veteran] = [new Phone(), new Phone()];
  chooser.tab.local.settings.set({ animal: "pig" });
  await idOf(veteran);
  veteran.tab.local.settings.erase();
  await Promise.all([chooser, veteran].map(idOf));
  expect([chooser, veteran].map(animalOn)).toEqual(["pig", "fox"]);
});
