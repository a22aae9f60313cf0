import { useState } from "preact/hooks";
import { settings } from "../../data/preferences";
import { isBlank } from "../../i18n/letters";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { NameQuestion, Preview, SendFooter, usePosting } from "../post/Posting";
import type { ReadyPost } from "../post/post";
import { PasteResults } from "./PasteResults";
import { ToReceipts } from "./ToReceipts";

interface TableFooterProps {
  /** A hook, which is used only once the player wants to post. Without it there is no table. */
  usePost?(): ReadyPost;
  namesPlayer?: boolean;
}

export function TableFooter({ usePost, namesPlayer }: TableFooterProps) {
  const [stage, setStage] = useState<"name" | "preview">();
  const close = (): void => setStage(undefined);
  const open = (): void =>
    setStage(namesPlayer && isBlank(settings.value.nickname) ? "name" : "preview");
  return (
    <>
      <ToReceipts />
      <div class="footer row">
        {usePost && (
          <button type="button" class="button" onClick={open}>
            {t("friends.shareStandings")}
          </button>
        )}
        <PasteResults />
      </div>
      {stage === "name" && (
        <NameQuestion action={t("next")} onAnswer={() => setStage("preview")} onClose={close} />
      )}
      {stage === "preview" && usePost && <PostDialog usePost={usePost} onClose={close} />}
    </>
  );
}

function PostDialog({ usePost, onClose }: { usePost(): ReadyPost; onClose(): void }) {
  const posting = usePosting(usePost());
  return (
    <Dialog title={t("friends.shareStandings")} onClose={onClose}>
      <Preview posting={posting} title={t("share.title")} testId="table-text" />
      <SendFooter posting={posting} label={t("share.share")} />
    </Dialog>
  );
}
