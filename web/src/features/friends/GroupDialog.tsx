import "./groups.css";
import { useState } from "preact/hooks";
import type { Group, PersonDetail } from "#generated/contract";
import { personName } from "../../i18n/format";
import { nameRoom } from "../../i18n/letters";
import { t } from "../../i18n/sentences";
import { Confirm, Dialog } from "../../ui/Dialog";
import { avatarOf, Face } from "../../ui/Face";
import { Switch } from "../../ui/fields";
import { NameInput } from "../../ui/inputs";
import { Problem } from "../../ui/Loaded";
import { useGrouping } from "./groups-data";

interface GroupDialogProps {
  /** Null makes a new one. */
  group: Group | null;
  /** Those who can be chosen, and those who are at first. */
  friends: PersonDetail[];
  members: PersonDetail[];
  receipt?: string | null;
  onClose(): void;
}

export function GroupDialog({ group, friends, members, receipt, onClose }: GroupDialogProps) {
  const [name, setName] = useState(group?.name ?? "");
  // Only the switches that were moved, since another tab may change the rest meanwhile.
  const [moved, setMoved] = useState<Record<number, boolean>>({});
  const [deleting, setDeleting] = useState(false);
  const { change, disband, error } = useGrouping(receipt);
  const wasIn = ({ person }: PersonDetail) => members.some((own) => own.person === person);
  const isIn = (friend: PersonDetail): boolean => moved[friend.person] ?? wasIn(friend);
  const save = (event: Event): void => {
    event.preventDefault();
    const joining = friends.filter((friend) => isIn(friend) && !(group && wasIn(friend)));
    const leaving = members.filter((friend) => !isIn(friend));
    change(group, { name: name.trim().replace(/\s+/g, " "), joining, leaving }, onClose);
  };
  return (
    <Dialog title={t(group ? "group.edit" : "group.new")} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <label class="field">
          <span class="small muted">{t("group.name")}</span>
          <NameInput
            required
            placeholder={t("group.example")}
            value={name}
            room={nameRoom}
            onName={setName}
          />
        </label>
        <div>
          {friends.map((friend) => (
            <div key={friend.person} class="member">
              <Face avatar={avatarOf(friend)} />
              <Switch
                label={personName(friend)}
                checked={isIn(friend)}
                onChange={(inside) => setMoved({ ...moved, [friend.person]: inside })}
              />
            </div>
          ))}
        </div>
        <Problem error={error} />
        <div class="row answers">
          {group && (
            <button type="button" class="button danger" onClick={() => setDeleting(true)}>
              {t("receipts.delete")}
            </button>
          )}
          <button type="submit" class="button primary">
            {t(group ? "group.save" : "group.make")}
          </button>
        </div>
      </form>
      {deleting && group && (
        <Confirm
          title={group.name}
          action={t("group.delete")}
          danger
          onConfirm={() => disband(group, onClose)}
          onClose={() => setDeleting(false)}
        >
          <p>{t("group.delete.note")}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
