import "./players.css";
import { useState } from "preact/hooks";
import type { GameState } from "#generated/contract";
import { nameRoom } from "../../../i18n/letters";
import { t } from "../../../i18n/sentences";
import type { ChangeRecord } from "../../../play/table";
import { Dialog } from "../../../ui/Dialog";
import { Face, namedAvatarsOf } from "../../../ui/Face";
import { enterGoesOn, NameInput } from "../../../ui/inputs";
import { Problem } from "../../../ui/Loaded";
import { usePeopleNamed } from "../../household/household-data";
import { standInName, typedName } from "../seating";
import { useReseating } from "./changes";
import { withNamesMended } from "./reseating";

interface NamesProps {
  state: GameState;
  changeRecord: ChangeRecord;
}

export function Names({ state, changeRecord, onClose }: NamesProps & { onClose(): void }) {
  const { seats } = state.setup;
  const [typed, setTyped] = useState<Record<number, string>>({});
  const { reseat, error } = useReseating(seats, changeRecord, onClose);
  const mended = seats.map((seat, place) => ({ ...seat, name: typed[place] ?? seat.name }));
  const { personOf } = usePeopleNamed(mended.map(typedName));
  const avatars = namedAvatarsOf(seats);
  const save = (event: Event): void => {
    event.preventDefault();
    if (Object.keys(typed).length) reseat(withNamesMended(seats, mended, personOf));
    else onClose();
  };
  return (
    <Dialog title={t("table.players.names")} onClose={onClose}>
      <form class="stack" onSubmit={save} onKeyDown={enterGoesOn}>
        <ol class="people-to-name fields">
          {mended.map(
            ({ bot, name }, place) =>
              !bot && (
                <li key={place}>
                  <Face avatar={avatars[place]} />
                  <NameInput
                    aria-label={t("setup.name", { n: place + 1 })}
                    data-testid={`name-${place}`}
                    placeholder={standInName(seats, place) || t("you")}
                    room={nameRoom}
                    autocomplete="off"
                    value={name}
                    onName={(own) => setTyped({ ...typed, [place]: own })}
                  />
                </li>
              ),
          )}
        </ol>
        <Problem error={error} />
        <div class="answers stack">
          <button type="submit" class="button primary" data-testid="save-names">
            {t("table.players.save")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** For a finished game. */
export function MendNames({ state, changeRecord }: NamesProps) {
  const [open, setOpen] = useState(false);
  const { seats } = state.setup;
  if (seats.length < 2 || seats.every(({ bot }) => bot)) return null;
  return (
    <>
      <button type="button" class="button" data-testid="mend-names" onClick={() => setOpen(true)}>
        {t("table.players.names")}
      </button>
      {open && <Names {...{ state, changeRecord }} onClose={() => setOpen(false)} />}
    </>
  );
}
