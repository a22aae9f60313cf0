// What a link and a pasted chat both have to say, or to ask, of what came.

import type { PersonDetail, ResultFact } from "#generated/contract";
import { shieldLastTap } from "../../browser/tap-shield";
import { today } from "../../browser/today";
import {
  dateText,
  dotted,
  gameNameOn,
  nameOrAnimal,
  personName,
  WITH_YEAR,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Countdown } from "../../ui/Countdown";
import { Problem } from "../../ui/Loaded";
import { Card } from "../../ui/Screen";
import { IsThisYou } from "../friends/Claim";
import { devicesOf, peopleOf, useEveryone, useRefusals, useSaying } from "../friends/people-data";
import { MergeQuestions, OwnResultsQuestion } from "../friends/Questions";
import { ToReceipts } from "../friends/ToReceipts";
import type { Plan, Receiver } from "./receiver";

const REFUSED_NAMED = 10;

export function TakeBack({ receiver }: { receiver: Receiver }) {
  const stage = receiver.stage.value;
  if (stage.name !== "arrived" || !stage.receipt) return null;
  const { source, posted } = stage.plan.arrival;
  const takeBack = async (): Promise<void> => {
    await receiver.takeBack();
    shieldLastTap();
  };
  return (
    <>
      <p class="take-back small muted">
        {t(source === "link" && !posted.length ? "group.unwanted" : `receipts.kept.${source}`)}{" "}
        <button type="button" class="quiet-action" data-testid="take-back" onClick={takeBack}>
          {t("receipts.takeBack")}
        </button>
      </p>
      <Problem error={stage.error} />
    </>
  );
}

/** Whether some of the results are the player's own. */
export function OwnQuestions({ plan, receipt }: { plan: Plan; receipt: string | null }) {
  const { posted, carried } = plan.arrival;
  const people = useEveryone().value;
  const mine = people ? devicesOf(people.me) : [];
  const own = posted.filter(({ device }) => mine.includes(device));
  return (
    <>
      <IsThisYou
        receipt={receipt}
        senders={peopleOf(people, carried).filter(({ me, removed }) => !me && !removed)}
      />
      {own.length > 0 && (
        <OwnResultsQuestion
          devices={[...new Set(own.map(({ device }) => device))]}
          about={own}
          receipt={receipt}
        />
      )}
    </>
  );
}

export function Notices({ plan, onBroughtBack }: { plan: Plan; onBroughtBack(): void }) {
  const { posted, tooEarly, removed, statements } = plan.arrival;
  const people = useEveryone().value;
  const devices = posted.map(({ device }) => device);
  const early = posted.filter(({ date }) => date && date > today.value);
  const mentioned = statements.flatMap((said) => (said.kind === "listed" ? [] : said.devices));
  return (
    <>
      <MergeQuestions about={mentioned} />
      <RemovedSenders
        senders={peopleOf(people, [...removed, ...devices]).filter((sender) => sender.removed)}
        onBroughtBack={onBroughtBack}
      />
      <Deleted results={posted} />
      <Tomorrow
        results={early}
        senders={peopleOf(
          people,
          early.map(({ device }) => device),
        )}
      />
      <TooEarly results={tooEarly} />
    </>
  );
}

function RemovedSenders(props: { senders: PersonDetail[]; onBroughtBack(): void }) {
  const { senders, onBroughtBack } = props;
  const { error, restore } = useSaying();
  if (!senders.length) return null;
  return (
    <Card>
      <p>{t("link.removed", { names: senders.map(personName).join(", ") })}</p>
      {senders.map((sender) => (
        <button
          key={sender.person}
          type="button"
          class="button"
          onClick={() => restore(sender, onBroughtBack)}
        >
          {t("friends.restore")}: {personName(sender)}
        </button>
      ))}
      <Problem error={error} />
    </Card>
  );
}

function Deleted({ results }: { results: ResultFact[] }) {
  const ignored = useRefusals().value?.results ?? [];
  const n = ignored.filter((one) =>
    results.some(({ device, play }) => device === one.device && play === one.play),
  ).length;
  if (!n) return null;
  return (
    <Card>
      <p class="small">{t("link.deleted", { n })}</p>
      <ToReceipts />
    </Card>
  );
}

/** Results from a time zone that is ahead. */
function Tomorrow({
  results: [first],
  senders,
}: {
  results: ResultFact[];
  senders: PersonDetail[];
}) {
  if (!first?.date || !senders.length) return null;
  return (
    <Card title={t("friends.played", { names: senders.map(personName).join(", ") })}>
      <p>{t("link.tomorrow", { date: dateText(first.date) })}</p>
      <Countdown until={first.date} />
    </Card>
  );
}

function TooEarly({ results }: { results: ResultFact[] }) {
  if (!results.length) return null;
  return (
    <div class="card stack problem" role="alert">
      <p>{t("link.tooEarly", { today: dateText(today.value, WITH_YEAR) })}</p>
      <ul class="points small">
        {results.slice(0, REFUSED_NAMED).map(({ code, nickname, device, game, date }) => (
          <li key={code}>
            {dotted(
              nameOrAnimal(nickname, device),
              gameNameOn(game, date),
              date && dateText(date, WITH_YEAR),
            )}
          </li>
        ))}
        {results.length > REFUSED_NAMED && (
          <li>{t("paste.more", { n: results.length - REFUSED_NAMED })}</li>
        )}
      </ul>
    </div>
  );
}
