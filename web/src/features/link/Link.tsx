// A friend's link: an invitation, or the verdict for somebody who has played those dice.

import { useLayoutEffect, useState } from "preact/hooks";
import { BASE } from "../../browser/scope";
import { today } from "../../browser/today";
import { gameOfCode, variantOfCode } from "../../engine/constants";
import { t } from "../../i18n/sentences";
import { Problem } from "../../ui/Loaded";
import { replace } from "../../ui/router";
import { href } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import { announceTakenBack } from "../friends/receipts-data";
import { OfferWhileWaiting } from "../lesson/Offer";
import { takeReturn } from "../lesson/visit";
import { TakeThere } from "../post/TakeThere";
import { Consent } from "../receiving/Consent";
import { GroupNews, GroupOffer } from "../receiving/GroupNotices";
import { Notices, OwnQuestions, TakeBack } from "../receiving/Notices";
import { problemText } from "../receiving/Problems";
import { type Plan, type Receiver, useLinkReceiver } from "../receiving/receiver";
import { ChallengeLink } from "./ChallengeLink";
import { tableIn, useLinkRows } from "./contests";
import { DayLink } from "./DayLink";
import { InvitationLink } from "./InvitationLink";
import { TableLink } from "./TableLink";

function ToHome() {
  return (
    <a class="button" href={href({ screen: "home" })}>
      {t("nav.home")}
    </a>
  );
}

export function Link({ codes }: { codes: string }) {
  const receiver = useLinkReceiver(codes);
  const stage = receiver.stage.value;
  const [taught] = useState(takeReturn);
  useLayoutEffect(() => (stage.name === "taken_back" ? leave() : undefined), [stage.name]);
  return (
    <Screen title="Dice O’Clock" class="link">
      {stage.name === "arrived" && <Arrived {...stage} {...{ receiver, codes, taught }} />}
      {("stop" in stage || !receiver.hasBegun) && (
        <OfferWhileWaiting game={gameOfCode(codes)} variant={variantOfCode(codes)} />
      )}
      {stage.name === "idle" && <Problem error={stage.error} onRetry={receiver.again} />}
      {stage.name === "idle" && receiver.hasBegun && (
        <>
          {!stage.error && <p class="card">{t("backup.unchanged")}</p>}
          <ToHome />
        </>
      )}
      <Consent receiver={receiver} />
    </Screen>
  );
}

/** The link's address is left, or a reload would receive it again. */
function leave(): void {
  announceTakenBack();
  replace({ screen: "friends", tab: "received" });
}

interface ArrivedProps {
  plan: Plan;
  receipt: string | null;
  receiver: Receiver;
  codes: string;
  /** Whether the player has just come back from the lesson that this link offered. */
  taught: boolean;
}

function Arrived({ plan, receipt, receiver, codes, taught }: ArrivedProps) {
  const { problems, posted, tooEarly, removed, inviters } = plan.arrival;
  const bare = ![posted, tooEarly, removed, inviters].some(({ length }) => length);
  const cause = problems[0]?.cause ?? (bare ? "damaged" : null);
  const table = tableIn(plan.arrival);
  const { value: rows, error, retry } = useLinkRows(posted, Boolean(table));
  const first = rows?.find(({ date }) => (date ?? "") <= today.value);
  // A problem with the link must be read first.
  const atOnce = taught && !cause;
  const notices = (
    <>
      <GroupNews plan={plan} onBroughtBack={receiver.again} />
      {!plan.arrival.groups.length && !table?.isCut && <GroupOffer {...{ plan, receipt }} />}
      <TakeBack receiver={receiver} />
      <Notices plan={plan} onBroughtBack={receiver.again} />
    </>
  );
  const extras = (
    <>
      {notices}
      {posted.length > 0 && <TakeThere link={BASE + href({ screen: "r", codes })} />}
    </>
  );
  return (
    <>
      {cause && (
        <p class="card problem" role="alert">
          {problemText(cause)}
        </p>
      )}
      <Problem error={error} onRetry={retry} />
      <OwnQuestions {...{ plan, receipt }} />
      {table && <TableLink {...table} arrival={plan.arrival} {...{ extras, atOnce }} />}
      {first?.date && rows && (
        <DayLink key={rows.length} {...{ rows, extras, atOnce }} date={first.date} />
      )}
      {first && !first.date && (
        <ChallengeLink key={first.person} result={first} {...{ extras, notices, atOnce }} />
      )}
      {!first && inviters.length > 0 && (
        <InvitationLink arrival={plan.arrival} {...{ extras, atOnce }} />
      )}
      {!first && !table && !inviters.length && (rows || error) && (
        <>
          {extras}
          <ToHome />
        </>
      )}
    </>
  );
}
