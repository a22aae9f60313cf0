// A friend's link: an invitation, or the verdict for somebody who has played those dice.

import { BASE } from "../../browser/scope";
import { today } from "../../browser/today";
import { gameOfCode } from "../../engine/facts";
import { t } from "../../i18n/sentences";
import { Problem } from "../../ui/Loaded";
import { href } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import { IsThisYou } from "../friends/Claim";
import { TakeThere } from "../post/TakeThere";
import { Guide } from "../table/Guide";
import { ChallengeLink } from "./ChallengeLink";
import { DayLink } from "./DayLink";
import { RemovedSenders, Tomorrow } from "./Notices";
import { problemText } from "./problem-text";
import { type Received, senderOf, useLink } from "./receiving";

export function Link({ codes }: { codes: string }) {
  const { value, error, retry } = useLink(codes);
  return (
    <Screen title="Dice O’Clock" class="link">
      <Problem error={error} onRetry={retry} />
      {value && (
        <Arrived received={value} link={BASE + href({ screen: "r", codes })} onChanged={retry} />
      )}
      {!value && !error && <Guide game={gameOfCode(codes)} />}
    </Screen>
  );
}

function Arrived(props: { received: Received; link: string; onChanged(): void }) {
  const { received, link, onChanged } = props;
  const cause = received.problems[0]?.cause ?? (received.results.length ? null : "damaged");
  const first = received.results.find((result) => !senderOf(received, result)?.removed);
  const from = first && senderOf(received, first);
  const claiming = <IsThisYou senders={received.senders} />;
  const carried = received.senders.some(({ like_me, me }) => like_me && !me);
  const extras = (likely?: number) => (
    <>
      {!carried && likely !== undefined && <IsThisYou senders={received.senders} likely={likely} />}
      <TakeThere link={link} />
      {!carried && likely === undefined && claiming}
    </>
  );
  const open = first && from && (first.date ?? "") <= today.value;
  return (
    <>
      {cause && (
        <p class="card problem" role="alert">
          {problemText(cause)}
        </p>
      )}
      {received.restoredDays > 0 && (
        <p class="good centred">{t("friends.restored", { n: received.restoredDays })}</p>
      )}
      {carried && claiming}
      <RemovedSenders received={received} onBroughtBack={onChanged} />
      <Tomorrow received={received} />
      {open && first.date && <DayLink received={received} extras={extras()} date={first.date} />}
      {open && !first.date && <ChallengeLink {...{ from, extras }} result={first} />}
      {!open && first && extras()}
      {!open && (
        <a class="button" href={href({ screen: "home" })}>
          {t("nav.home")}
        </a>
      )}
    </>
  );
}
