import { useState } from "preact/hooks";
import type { Device, PersonDetail } from "#generated/contract";
import { personName } from "../../i18n/format";
import { nameRoom } from "../../i18n/letters";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { NameInput } from "../../ui/inputs";
import { Devices } from "./Devices";
import { devicesOf, type Saying } from "./people-data";

interface FriendDialogProps {
  friend: PersonDetail;
  others: PersonDetail[];
  onEdit(change: Saying): void;
  onClaim(): void;
  onClose(): void;
}

export function FriendDialog({ friend, others, onEdit, onClaim, onClose }: FriendDialogProps) {
  const [name, setName] = useState(friend.name);
  const [sameAs, setSameAs] = useState("");
  const closing = (action: () => void) => (event: Event) => {
    event.preventDefault();
    onClose();
    action();
  };
  const edit = (change: Saying) => closing(() => onEdit(change));
  const split = ({ device }: Device): void => {
    onClose();
    onEdit({ kind: "split", devices: [device] });
  };
  return (
    <Dialog title={personName(friend)} onClose={onClose}>
      <form
        class="with-button"
        onSubmit={edit({ kind: "name", devices: [friend.person], text: name })}
      >
        <label class="field">
          <span class="small muted">{t("friends.name")}</span>
          <NameInput value={name} room={nameRoom} onName={setName} />
        </label>
        <button type="submit" class="button">
          {t("friends.rename")}
        </button>
      </form>
      <form
        class="with-button"
        onSubmit={
          sameAs === "me"
            ? closing(onClaim)
            : edit({ kind: "same", devices: [Number(sameAs), friend.person] })
        }
      >
        <label class="field">
          <span class="small muted">{t("friends.sameAs")}</span>
          <select
            required
            value={sameAs}
            onChange={(event) => setSameAs(event.currentTarget.value)}
          >
            <option value="">–</option>
            <option value="me">{t("you")}</option>
            {others.map((other) => (
              <option key={other.person} value={other.person}>
                {personName(other)}
              </option>
            ))}
          </select>
        </label>
        <button type="submit" class="button">
          {t("friends.merge")}
        </button>
      </form>
      <h3 class="small muted">{t("devices.title")}</h3>
      <Devices person={friend} onSplit={split} />
      <button
        type="button"
        class="button danger"
        onClick={edit({ kind: "remove", devices: devicesOf(friend) })}
      >
        {t("friends.remove")}
      </button>
    </Dialog>
  );
}
