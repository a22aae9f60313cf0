import "./groups.css";
import { useState } from "preact/hooks";
import type { Group } from "#generated/contract";
import { isolated } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Preview, SendFooter, usePosting } from "../post/Posting";
import { useQrDialog } from "../post/QrCode";
import { useChosenGroup, useInvitation } from "./groups-data";

/** The last row of a table. It gives the link of the group on show. */
export function InviteSomeone() {
  const group = useChosenGroup();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="invite" data-testid="invite" onClick={() => setOpen(true)}>
        <span>
          <Icon name="close" />
        </span>
        {t("group.invite")}
      </button>
      {open && group !== undefined && <Inviting group={group} onClose={() => setOpen(false)} />}
    </>
  );
}

function Inviting({ group, onClose }: { group: Group | null; onClose(): void }) {
  const posting = usePosting(useInvitation(group), true);
  const qr = useQrDialog(posting.post, group ? isolated(group.name) : t("group.playWithUs"));
  return (
    <Dialog title={t("group.invite")} onClose={onClose}>
      <p class="small muted">{t("group.invite.note")}</p>
      <Preview posting={posting} title={t("share.title")} testId="invitation-text" />
      <SendFooter posting={posting} label={t("share.share")} otherWay={qr.button} />
      {qr.shown}
    </Dialog>
  );
}
