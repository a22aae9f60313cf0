// A picture and its text, as they will be sent, with the buttons that send them.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { shieldLastTap } from "../../browser/tap-shield";
import { settings } from "../../data/preferences";
import { dotted } from "../../i18n/format";
import { isBlank } from "../../i18n/letters";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Loaded";
import { DeadLinks } from "./AddressGone";
import { NameQuestion, nextLabel, Outcome, Preview, usePosting } from "./Posting";
import type { Drawing } from "./picture/frame";
import {
  type PictureSent,
  savePicture,
  sendPicture,
  sharesFiles,
  usePicture,
} from "./picture/sharing";
import type { ReadyPost } from "./post";
import { useSending } from "./sending";

/** Opens a dialog. If that will show the player, a nameless one is first asked for a name. */
export function useNamedDialog(
  namesPlayer: boolean,
  dialog: (close: () => void) => ComponentChildren,
) {
  const [stage, setStage] = useState<"name" | "dialog">();
  const close = (): void => setStage(undefined);
  return {
    open: () => setStage(namesPlayer && isBlank(settings.value.nickname) ? "name" : "dialog"),
    shown:
      stage === "name" ? (
        <NameQuestion action={t("next")} onAnswer={() => setStage("dialog")} onClose={close} />
      ) : (
        stage && dialog(close)
      ),
  };
}

interface PictureDialogProps {
  title: string;
  /** Undefined while its facts are being worked out. Nothing can be sent until then. */
  drawing: Drawing | undefined;
  error?: Error;
  /** Of the file, without its extension. */
  name: string;
  post: ReadyPost;
  testId: string;
  onClose(): void;
}

export function PictureDialog({ drawing, post, ...props }: PictureDialogProps) {
  const picture = usePicture(drawing, `dice-oclock-${props.name}`);
  const posting = usePosting(post);
  const linking = useSending();
  const [sent, setSent] = useState<Exclude<PictureSent, "closed">>();
  const { progress } = posting;
  const messages = (drawing && post.value?.messages) || [];
  const link = messages[0]?.link;
  const { file } = picture;

  const send = async (way: typeof sendPicture): Promise<void> => {
    if (!file || !link) return;
    const outcome = await way(file, link);
    if (outcome === "closed") return;
    linking.forget();
    setSent(outcome);
    shieldLastTap();
    if (outcome === "shared") progress.note(messages, 0, outcome);
    if (outcome === "saved") progress.note(messages, 0, "copied");
  };
  const copyLink = async (): Promise<void> => {
    if (link && (await linking.send("copy", link)) === "copied") {
      progress.note(messages, 0, "copied");
    }
  };
  const sendText = (): void => {
    setSent(undefined);
    void posting.send("share");
  };

  const owesLink = (sent === "copied" || sent === "savedAlone") && linking.outcome !== "copied";
  const owesMessages = !owesLink && progress.left > 0 && progress.left < progress.count;
  const told =
    linking.outcome && (linking.outcome === "copied" ? "picture.linkCopied" : "share.refused");
  const kind = (isMain: boolean): string => (isMain ? "button primary" : "button");
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <Problem error={props.error ?? picture.error} onRetry={picture.error && picture.retry} />
      {picture.url && drawing ? (
        <img
          class="picture"
          src={picture.url}
          alt={[dotted(drawing.title, drawing.caps, drawing.note), ...drawing.lines].join(";\n")}
          data-testid="picture"
        />
      ) : (
        !(props.error ?? picture.error) && (
          <p class="picture waiting muted" role="status">
            {t(drawing ? "waiting" : "picture.grading")}
          </p>
        )
      )}
      {messages.length > 1 && (
        <p class="small muted">{t("picture.several", { n: messages.length })}</p>
      )}
      {drawing && <Preview posting={posting} title={t("picture.asText")} testId={props.testId} />}
      <div class="answers picture-actions">
        <DeadLinks />
        <p role="status" class="sent small centred" data-testid="picture-sent">
          {sent && t(told ?? `picture.${sent}`)}
        </p>
        <pre
          translate={false}
          ref={linking.shown}
          class="share-text"
          hidden={linking.outcome !== "refused"}
        >
          {link}
        </pre>
        {!sent && <Outcome sent={posting.outcomeOf("share")} />}
        <div class="row">
          <button type="button" class={kind(owesMessages)} disabled={!link} onClick={sendText}>
            {nextLabel(posting, t("picture.sendText"))}
          </button>
          {sent ? (
            <button type="button" class={kind(owesLink)} onClick={copyLink}>
              {t("picture.copyLink")}
            </button>
          ) : (
            <button
              type="button"
              class="button"
              disabled={!file || !link}
              onClick={() => send(savePicture)}
            >
              {t("picture.save")}
            </button>
          )}
          <button
            type="button"
            class={kind(!owesLink && !owesMessages)}
            // Unlike `disabled`, this lets it take the focus when the dialog opens.
            aria-disabled={!file || !link}
            data-testid="share-picture"
            onClick={() => send(sendPicture)}
          >
            {t(sharesFiles() ? "picture.share" : "picture.copy")}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
