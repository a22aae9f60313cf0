import { useId } from "preact/hooks";
import { settings } from "../data/preferences";
import { t } from "../i18n/sentences";
import { ANIMALS, type Animal, animalAvatar } from "./avatars";
import { Face } from "./Face";

interface AnimalChoiceProps {
  label: string;
  /** All of them, unless given. */
  animals?: Animal[];
  value: string | undefined;
  onChange(animal: Animal): void;
}

export function AnimalChoice({ label, animals = ANIMALS, value, onChange }: AnimalChoiceProps) {
  const group = useId();
  return (
    <fieldset class="animals">
      <legend class="small muted">{label}</legend>
      <div>
        {animals.map((animal) => (
          <label key={animal} title={t(`animal.${animal}`)}>
            <input
              type="radio"
              name={group}
              aria-label={t(`animal.${animal}`)}
              checked={animal === value}
              onChange={() => onChange(animal)}
            />
            <Face avatar={animalAvatar(animal)} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function OwnAnimalChoice() {
  return (
    <AnimalChoice
      label={t("settings.animal")}
      value={settings.value.animal}
      onChange={(animal) => settings.set({ animal })}
    />
  );
}
