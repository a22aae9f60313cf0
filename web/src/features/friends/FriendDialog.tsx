import { useState } from "preact/hooks";
import type { PersonDetail } from "#generated/contract";
import { facts } from "../../engine/facts";
import { personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Devices } from "./Devices";
import { type FriendEdit, useActivity } from "./people-data";

interface FriendDialogProps {
  friend: PersonDetail;
  others: PersonDetail[];
  onEdit(player: number, edit: FriendEdit): void;
  onClaim(): void;
  onClose(): void;
}

export function FriendDialog({ friend, others, onEdit, onClaim, onClose }: FriendDialogProps) {
  const activity = useActivity(friend);
  const [name, setName] = useState(friend.name);
  const [sameAs, setSameAs] = useState("");
  const closing = (action: () => void) => (event: Event) => {
    event.preventDefault();
    onClose();
    action();
  };
  const edit = (how: FriendEdit) => closing(() => onEdit(friend.player, how));
  const split = ({ player }: { player: number }): void => {
    onClose();
    onEdit(player, { type: "split" });
  };
  return (
    <Dialog title={personName(friend)} onClose={onClose}>
      <form class="with-button" onSubmit={edit({ type: "rename", name })}>
        <label class="field">
          <span class="small muted">{t("friends.name")}</span>
          <input
            maxLength={facts.limits.name}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {t("friends.rename")}
        </button>
      </form>
      <form
        class="with-button"
        onSubmit={
          sameAs === "me" ? closing(onClaim) : edit({ type: "merge", into: Number(sameAs) })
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
              <option key={other.player} value={other.player}>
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
      <Devices person={friend} activity={activity} onSplit={split} />
      <button type="button" class="button danger" onClick={edit({ type: "remove" })}>
        {t("friends.remove")}
      </button>
    </Dialog>
  );
}
