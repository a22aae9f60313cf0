// The parts with which a screen posts a text: its preview, its buttons and the question of a name.

import "./post.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { settings } from "../../data/preferences";
import { isBlank } from "../../i18n/letters";
import { t } from "../../i18n/sentences";
import { OwnAnimalChoice } from "../../ui/AnimalChoice";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Loaded";
import { NicknameField } from "../../ui/NicknameField";
import type { ReadyPost } from "./post";
import { type Channel, type Sent, useSending } from "./sending";

export type Posting = ReturnType<typeof usePosting>;

/** `namesPlayer`: the text names the player even without a code of theirs. */
export function usePosting(post: ReadyPost, namesPlayer = false) {
  const { nickname } = settings.value;
  const [asking, setAsking] = useState<Channel>();
  const [channel, setChannel] = useState<Channel>();
  const { shown, outcome, send } = useSending();
  const sendNow = async (chosen: Channel): Promise<void> => {
    setChannel(chosen);
    const sent = await send(chosen, await post.latest());
    if (sent === "shared" || sent === "copied") post.onSent();
  };
  const needsName = isBlank(nickname) && (namesPlayer || post.value?.carried);
  const question = asking && (
    <NameQuestion
      action={t(`share.${asking}`)}
      onAnswer={() => void sendNow(asking)}
      onClose={() => setAsking(undefined)}
    />
  );
  return {
    post,
    shown,
    questionOf: (own: Channel) => own === asking && question,
    outcomeOf: (own: Channel) => (own === channel ? outcome : undefined),
    send: needsName ? setAsking : sendNow,
  };
}

interface NameQuestionProps {
  action: string;
  onAnswer(): void;
  onClose(): void;
}

export function NameQuestion({ action, onAnswer, onClose }: NameQuestionProps) {
  const answer = (event: Event): void => {
    event.preventDefault();
    onClose();
    onAnswer();
  };
  return (
    <Dialog title={t("share.askName")} onClose={onClose}>
      <form class="stack" onSubmit={answer}>
        <NicknameField required />
        <OwnAnimalChoice />
        <button type="submit" class="button primary">
          {action}
        </button>
      </form>
    </Dialog>
  );
}

function Outcome({ sent }: { sent: Sent | undefined }) {
  return (
    <p role="status" class={`sent small centred ${sent === "copied" ? "good" : "bad"}`}>
      {(sent === "copied" || sent === "refused") && t(`share.${sent}`)}
    </p>
  );
}

/** Exactly what is sent. */
export function Preview(props: { posting: Posting; title: string; testId: string }) {
  const { post, shown, questionOf, outcomeOf, send } = props.posting;
  if (!post.value) return <Problem error={post.error} onRetry={post.retry} />;
  return (
    <section class="preview">
      <div class="spread">
        <h2 class="caps">{props.title}</h2>
        <button type="button" class="button" onClick={() => send("copy")}>
          {t("share.copy")}
          <span class="unseen">: {props.title}</span>
        </button>
      </div>
      <Outcome sent={outcomeOf("copy")} />
      <pre
        translate={false}
        ref={shown}
        class="share-text"
        data-testid={props.testId}
        onCopy={post.onSent}
      >
        {post.value.text}
      </pre>
      {questionOf("copy")}
    </section>
  );
}

interface SendFooterProps {
  posting: Posting;
  label: string;
  /** A button that outranks sending, or one that comes second to it. */
  main?: ComponentChildren;
  second?: ComponentChildren;
}

export function SendFooter({ posting, label, main, second }: SendFooterProps) {
  return (
    <>
      <div class="footer">
        <Outcome sent={posting.outcomeOf("share")} />
        <div class="row actions">
          {second}
          <button
            type="button"
            class={main ? "button" : "button primary"}
            disabled={!posting.post.value}
            onClick={() => posting.send("share")}
          >
            {label}
          </button>
          {main}
        </div>
      </div>
      {posting.questionOf("share")}
    </>
  );
}
