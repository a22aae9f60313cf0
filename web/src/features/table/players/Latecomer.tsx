import { useState } from "preact/hooks";
import type { GameState } from "#generated/contract";
import { nameRoom } from "../../../i18n/letters";
import { t } from "../../../i18n/sentences";
import type { ChangeRecord } from "../../../play/table";
import { AnimalChoice } from "../../../ui/AnimalChoice";
import { Dialog } from "../../../ui/Dialog";
import { enterGoesOn, NameInput } from "../../../ui/inputs";
import { Problem } from "../../../ui/Loaded";
import { HouseholdChoice } from "../../household/HouseholdChoice";
import { usePeopleNamed } from "../../household/household-data";
import { useBeginning } from "../begin";
import { person, typedName } from "../seating";
import { useReseating } from "./changes";
import { freeAnimals, withLatecomer, withPeopleNamed } from "./reseating";

interface LatecomerProps {
  state: GameState;
  changeRecord: ChangeRecord;
  /** False once the latecomer needs a new game. */
  inTime: boolean;
  onJoined(): void;
  onClose(): void;
}

export function Latecomer({ state, changeRecord, inTime, onJoined, onClose }: LatecomerProps) {
  const { seats } = state.setup;
  const [chosen, setChosen] = useState(person());
  const { reseat, error } = useReseating(seats, changeRecord, onJoined);
  const beginning = useBeginning();
  // A new game lacks those who have left this one, so any of them can be its latecomer.
  const absent = inTime ? [] : state.left;
  const { people, personOf } = usePeopleNamed([...seats, chosen].map(typedName));
  const owner = people.find((own) => own.owner);
  const seated = seats
    .filter((_, seat) => !absent.includes(seat))
    .map(({ bot, name }) => (bot ? undefined : name ? personOf(name) : owner));
  const known = personOf(typedName(chosen));
  const free = freeAnimals(seats, absent);
  const animal = free.find((own) => own === (chosen.animal ?? known?.animal)) ?? free[0];
  const seat = (event: Event): void => {
    event.preventDefault();
    const listed = withLatecomer(seats, absent, { ...chosen, animal }, owner?.name);
    const everyone = withPeopleNamed(listed, personOf);
    if (inTime) reseat(everyone);
    else beginning.anew(state, everyone);
  };
  return (
    <Dialog title={t("setup.add")} onClose={onClose}>
      <form class="stack fields" onSubmit={seat} onKeyDown={enterGoesOn}>
        <p>{t(inTime ? "table.players.inTime" : "table.players.tooLate")}</p>
        <HouseholdChoice
          people={people.filter((own) => !seated.includes(own))}
          seated={[...seated, known]}
          onTap={(own) => setChosen(person(own === known ? "" : own.name))}
        />
        <NameInput
          aria-label={t("table.players.name")}
          data-testid="latecomer-name"
          placeholder={t("table.players.name")}
          room={nameRoom}
          autocomplete="off"
          value={chosen.name}
          onName={(name) => setChosen({ ...chosen, name })}
        />
        <AnimalChoice
          label={t("table.players.animal")}
          animals={free}
          value={animal}
          onChange={(picked) => setChosen({ ...chosen, animal: picked })}
        />
        <Problem error={error ?? beginning.error} />
        <div class="answers stack">
          <button type="submit" class="button primary" data-testid={inTime ? "join" : "begin-anew"}>
            {t(inTime ? "table.players.join" : "table.players.anew")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
