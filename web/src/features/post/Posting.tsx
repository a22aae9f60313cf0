// The parts with which a screen posts a text: its preview, its buttons and the question of a name.

import "./post.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { settings } from "../../data/preferences";
import { isBlank } from "../../i18n/letters";
import { t } from "../../i18n/sentences";
import { OwnAnimalChoice } from "../../ui/AnimalChoice";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { NicknameField } from "../../ui/NicknameField";
import { DeadLinks } from "./AddressGone";
import type { ReadyPost } from "./post";
import { useProgress } from "./progress";
import { type Channel, type Sent, useSending } from "./sending";

interface Request {
  channel: Channel;
  /** Of the message among the post's. */
  place: number;
}

export type Posting = ReturnType<typeof usePosting>;

/** `namesPlayer`: the text names the player even without a code of theirs. */
export function usePosting(post: ReadyPost, namesPlayer = false) {
  const { nickname } = settings.value;
  const [asking, setAsking] = useState<Request>();
  const [last, setLast] = useState<Request>();
  const { shown, outcome, send } = useSending();
  const progress = useProgress(post);
  const sendNow = async (request: Request): Promise<void> => {
    setLast(request);
    const messages = await post.latest();
    const message = messages[request.place];
    const sent = message && (await send(request.channel, message.text));
    if (sent === "shared" || sent === "copied") progress.note(messages, request.place, sent);
  };
  const needsName = isBlank(nickname) && (namesPlayer || post.value?.carried);
  const question = asking && (
    <NameQuestion
      action={t(`share.${asking.channel}`)}
      onAnswer={() => void sendNow(asking)}
      onClose={() => setAsking(undefined)}
    />
  );
  return {
    post,
    progress,
    /** For the text of the message that was asked for last, which is selected if all else fails. */
    shownAt: (place: number) => (place === (last?.place ?? 0) ? shown : undefined),
    questionOf: (own: Channel) => own === asking?.channel && question,
    outcomeOf: (own: Channel, place = last?.place) =>
      own === last?.channel && place === last.place ? outcome : undefined,
    send: (channel: Channel, place = progress.next) =>
      (needsName ? setAsking : sendNow)({ channel, place }),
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

export function Outcome({ sent }: { sent: Sent | undefined }) {
  return (
    <p role="status" class={`sent small centred ${sent === "copied" ? "good" : "bad"}`}>
      {(sent === "copied" || sent === "refused") && t(`share.${sent}`)}
    </p>
  );
}

/** Exactly what is sent: one message, or several with a mark on those that have gone. */
export function Preview(props: { posting: Posting; title: string; testId: string }) {
  const { post, progress, shownAt, questionOf, outcomeOf, send } = props.posting;
  if (!post.value) return <Problem error={post.error} onRetry={post.retry} />;
  const { messages } = post.value;
  const sections = messages.map(({ text }, place) => {
    const { count: of } = progress;
    const title = of > 1 ? t("post.part", { n: place + 1, of }) : props.title;
    const gone = of > 1 && progress.howGone(place);
    return (
      <section key={place} class="preview">
        <div class="spread">
          <h2 class="caps">
            {title}{" "}
            {gone && (
              <span class="good has-gone">
                <Icon name="check" /> {t(`post.gone.${gone}`)}
              </span>
            )}
          </h2>
          <button type="button" class="button" onClick={() => send("copy", place)}>
            {t("share.copy")}
            <span class="unseen">: {title}</span>
          </button>
        </div>
        <Outcome sent={outcomeOf("copy", place)} />
        <pre
          translate={false}
          ref={shownAt(place)}
          class="share-text"
          data-testid={props.testId}
          onCopy={() => progress.note(messages, place, "copied")}
        >
          {text}
        </pre>
      </section>
    );
  });
  return (
    <>
      {sections}
      {questionOf("copy")}
    </>
  );
}

/** Of several messages, a button names the one that it will send. */
export const nextLabel = ({ progress: { next, count } }: Posting, label: string): string =>
  count > 1 ? t("post.sendNext", { n: next + 1, of: count }) : label;

interface SendFooterProps {
  posting: Posting;
  label: string;
  /** A button that outranks sending, or one that comes second to it. */
  main?: ComponentChildren;
  second?: ComponentChildren;
  /** Another way to send the same. */
  otherWay?: ComponentChildren;
}

export function SendFooter({ posting, label, main, second, otherWay }: SendFooterProps) {
  return (
    <>
      <div class="footer">
        <DeadLinks />
        <Outcome sent={posting.outcomeOf("share")} />
        <div class="row actions">
          {second}
          <button
            type="button"
            class={main ? "button" : "button primary"}
            disabled={!posting.post.value}
            onClick={() => posting.send("share")}
          >
            {nextLabel(posting, label)}
          </button>
          {otherWay}
          {main}
        </div>
      </div>
      {posting.questionOf("share")}
    </>
  );
}
