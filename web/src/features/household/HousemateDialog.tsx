import { useState } from "preact/hooks";
import type { Housemate } from "#generated/contract";
import { isolated } from "../../i18n/format";
import { isBlank, nameRoom } from "../../i18n/letters";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { NameInput } from "../../ui/inputs";
import { type Change, type Changes, present, useMeanings } from "./household-data";

interface HousemateDialogProps {
  person: Housemate;
  people: Housemate[];
  changes: Changes;
  onClose(): void;
}

export function HousemateDialog({ person, people, changes, onClose }: HousemateDialogProps) {
  const { name } = person;
  const [sameAs, setSameAs] = useState("");
  const others = present(people).filter((other) => other !== person);
  const make = (change: Change) => (event: Event) => {
    event.preventDefault();
    onClose();
    changes.make(change);
  };
  return (
    <Dialog title={isolated(name)} onClose={onClose}>
      <Renaming {...{ person, people, changes, onClose }} />
      {others.length > 0 && (
        <form class="home-edit" onSubmit={make({ kind: "merge", name, to: sameAs })}>
          <label class="field">
            <span class="small muted">{t("friends.sameAs")}</span>
            <select
              required
              data-testid="same-housemate"
              value={sameAs}
              onChange={(event) => setSameAs(event.currentTarget.value)}
            >
              <option value="">–</option>
              {others.map((other) => (
                <option key={other.name} value={other.name}>
                  {other.name}
                </option>
              ))}
            </select>
          </label>
          <button type="submit" class="button" data-testid="merge-housemate">
            {t("friends.merge")}
          </button>
        </form>
      )}
      {person.merges.map((merge) => (
        <div key={merge.at} class="spread small">
          <span class="detail">{t("household.also", { name: isolated(merge.name) })}</span>
          <button
            type="button"
            class="quiet-action"
            data-testid="separate-housemate"
            onClick={() => {
              onClose();
              changes.takeBack(merge.at);
            }}
          >
            {t("household.separate")}
          </button>
        </div>
      ))}
      <div data-testid="housemate-is-me">
        <Switch
          label={t("household.me")}
          note={t("household.me.note")}
          checked={person.owner}
          onChange={(isMe) => changes.setOwner(isMe ? name : "")}
        />
      </div>
      <button
        type="button"
        class="button danger"
        data-testid="remove-housemate"
        onClick={make({ kind: "forget", name })}
      >
        {t("household.remove")}
      </button>
      <p class="small muted">{t("household.remove.note")}</p>
    </Dialog>
  );
}

function Renaming({ person, people, changes, onClose }: HousemateDialogProps) {
  const [typed, setTyped] = useState(person.name);
  const name = typed.trim();
  const meaning = useMeanings(people, [name]).find((own) => own.name === name);
  const namesake = meaning?.current && meaning.person !== person.name && meaning.person;
  const rename = (event: Event): void => {
    event.preventDefault();
    changes.rename(person.name, name, onClose);
  };
  return (
    <form class="home-edit" onSubmit={rename}>
      <label class="field">
        <span class="small muted">{t("friends.name")}</span>
        <NameInput required autocomplete="off" value={typed} room={nameRoom} onName={setTyped} />
      </label>
      <button type="submit" class="button" data-testid="rename-housemate">
        {t("friends.rename")}
      </button>
      <p class="small brass outcome" role="status">
        {namesake && t("household.taken", { name: isolated(namesake) })}
        {meaning && !meaning.personal && !isBlank(name) && t("household.standIn")}
      </p>
    </form>
  );
}
