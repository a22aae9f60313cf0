// A challenge held up to a room: its code, and the podium of all who have answered.

import "./challenge.css";
import { useEffect, useState } from "preact/hooks";
import type { Entrant, Podium } from "#generated/contract";
import { settings } from "../../data/preferences";
import { dotted, personName, resultParts } from "../../i18n/format";
import { isBlank } from "../../i18n/letters";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { href } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import { challengeTitle, seriesKind } from "../challenges/series-data";
import { namesOf } from "../friends/groups-data";
import { NameQuestion, Preview, SendFooter, usePosting } from "../post/Posting";
import type { ReadyPost } from "../post/post";
import { QrCase, QrCode } from "../post/QrCode";
import { Notices, OwnQuestions, TakeBack } from "../receiving/Notices";
import { Receiving } from "../receiving/Receiving";
import { type Receiver, useFileReceiver } from "../receiving/receiver";
import { Entrants } from "./Entrants";
import { Invitation } from "./Invitation";
import { PasteBox } from "./PasteBox";
import { useChallengePost, usePodium } from "./podium-data";

export function ChallengeScreen({ first }: { first: string }) {
  const receiver = useFileReceiver();
  const stage = receiver.stage.value;
  const posted = stage.name === "arrived" ? stage.plan.arrival.posted : undefined;
  const loaded = usePodium(first, posted);
  const podium = loaded.value?.podium;
  const isPosted = (row: Entrant) => !row.me && posted?.some(({ code }) => code === row.code);
  const added =
    posted && loaded.value?.posted === posted ? podium?.entrants.filter(isPosted) : undefined;
  return (
    <Screen
      title={podium ? challengeTitle(podium.challenger) : t("invite.challenge")}
      note={podium ? dotted(seriesKind(podium), t("podium.sameDice")) : undefined}
      class={podium?.own && podium.entrants.length > 1 ? "challenge wide" : "challenge"}
    >
      <Loaded from={loaded}>
        {() =>
          !podium ? (
            <p class="card">{t("podium.missing")}</p>
          ) : podium.own ? (
            <Played {...{ podium, receiver, added }} />
          ) : (
            <Unplayed podium={podium} />
          )
        }
      </Loaded>
    </Screen>
  );
}

function Headline({ podium: { game, challenger, own } }: { podium: Podium }) {
  const shown = own ?? challenger;
  const result = resultParts(game, shown.result).main;
  return (
    <h2>
      {t(challenger.me ? "podium.dare" : "podium.yourAnswer", { result })}
      {shown.hinted && <small class="muted own-line"> {t("mark.hinted")}</small>}
    </h2>
  );
}

function Unplayed({ podium }: { podium: Podium }) {
  const { challenger, entrants, format } = podium;
  return (
    <>
      <Invitation
        from={challenger}
        result={{ ...podium, ...challenger, date: null, practice: false, late: false }}
        format={format}
        brief={entrants.length > 1}
      />
      <Entrants podium={podium} />
      <div class="footer">
        <a class="button primary" href={href({ screen: "r", codes: challenger.code })}>
          {t("friends.playSame")}
        </a>
      </div>
    </>
  );
}

interface PlayedProps {
  podium: Podium;
  receiver: Receiver;
  /** Those whose answers were in what has just been pasted. */
  added: Entrant[] | undefined;
}

function Played({ podium, receiver, added }: PlayedProps) {
  const { challenger, entrants } = podium;
  const posting = usePosting(useChallengePost(podium), true);
  const [adding, setAdding] = useState(false);
  const stage = receiver.stage.value;
  const arrived = stage.name === "arrived" ? stage : undefined;
  const isClean = Boolean(added?.length && !arrived?.plan.arrival.problemCount);
  useEffect(() => void (isClean && setAdding(false)), [isClean]);
  const n = entrants.length - 1;
  const caption = challenger.me
    ? `${t("podium.point")} ${n ? t("podium.answered", { n }) : ""}`
    : t("podium.showTo", { name: personName(challenger) });
  const add = (): void => {
    receiver.cancel();
    setAdding(true);
  };
  return (
    <>
      <div class="stack held-up">
        <Headline podium={podium} />
        <SignedCode post={posting.post} caption={caption} />
        <p class="good centred" role="status">
          {added?.length ? t("podium.added", { names: namesOf(added) }) : ""}
          {stage.name === "taken_back" && t("receipts.takenBack")}
        </p>
      </div>
      <div class="stack answers-so-far">
        <Entrants podium={podium} linked />
        {arrived && !adding && (
          <>
            <TakeBack receiver={receiver} />
            <OwnQuestions {...arrived} />
            <Notices plan={arrived.plan} onBroughtBack={receiver.again} />
          </>
        )}
        {/* The text is needed only if the browser neither shares nor copies it. */}
        <div hidden={posting.outcomeOf("share") !== "refused"}>
          <Preview posting={posting} title={t("share.title")} testId="share-text" />
        </div>
      </div>
      <SendFooter
        posting={posting}
        label={t("podium.send")}
        second={
          <button type="button" class="button" data-testid="add-answer" onClick={add}>
            {t("podium.add")}
          </button>
        }
      />
      {adding && (
        <Dialog title={t("podium.add")} onClose={() => setAdding(false)}>
          <p>{t("podium.add.note")}</p>
          <PasteBox receiver={receiver} label={t("podium.paste")} />
          {added?.length === 0 && (
            <p class="card problem" role="alert">
              {t("podium.noAnswer")}
            </p>
          )}
          {(!arrived || (added && !isClean)) && <Receiving receiver={receiver} />}
        </Dialog>
      )}
    </>
  );
}

/** The code holds the player's nickname, so a nameless one is asked first. */
function SignedCode({ post, caption }: { post: ReadyPost; caption: string }) {
  const nameless = isBlank(settings.value.nickname);
  const [asking, setAsking] = useState(nameless);
  if (!nameless && !asking) return <QrCode {...{ post, caption }} />;
  const close = (): void => setAsking(false);
  return (
    <>
      <QrCase>
        <button type="button" class="button primary" onClick={() => setAsking(true)}>
          {t("qr.show")}
        </button>
      </QrCase>
      {asking && <NameQuestion action={t("qr.show")} onAnswer={close} onClose={close} />}
    </>
  );
}
