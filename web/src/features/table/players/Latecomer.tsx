import { useState } from "preact/hooks";
import type { GameState } from "#generated/contract";
import { nameRoom } from "../../../i18n/letters";
import { t } from "../../../i18n/sentences";
import type { ChangeRecord } from "../../../play/table";
import { AnimalChoice } from "../../../ui/AnimalChoice";
import { ANIMALS } from "../../../ui/avatars";
import { Dialog } from "../../../ui/Dialog";
import { enterGoesOn, NameInput } from "../../../ui/inputs";
import { Problem } from "../../../ui/Loaded";
import { useBeginning } from "../begin";
import { person } from "../seating";
import { useReseating } from "./changes";
import { animalsOf, withLatecomer } from "./reseating";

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
  const seen = animalsOf(seats);
  const taken = seen.filter((_, seat) => inTime || !state.left.includes(seat));
  const free = ANIMALS.filter((animal) => !taken.includes(animal));
  const offered = free.find((own) => !seen.includes(own)) ?? free[0];
  const animal = free.find((own) => own === chosen.animal) ?? offered;
  const seat = (event: Event): void => {
    event.preventDefault();
    const everyone = withLatecomer(seats, { ...chosen, animal });
    if (inTime) reseat(everyone);
    else beginning.anew(state, everyone);
  };
  return (
    <Dialog title={t("setup.add")} onClose={onClose}>
      <form class="stack fields" onSubmit={seat} onKeyDown={enterGoesOn}>
        <p>{t(inTime ? "table.players.inTime" : "table.players.tooLate")}</p>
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
