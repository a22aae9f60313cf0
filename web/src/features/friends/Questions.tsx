// What a link may not decide. Nothing changes until the player answers.

import type { ResultFact } from "#generated/contract";
import { shieldLastTap } from "../../browser/tap-shield";
import { personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Problem } from "../../ui/Loaded";
import { Card } from "../../ui/Screen";
import { Changes, Claimed } from "./Changes";
import { peopleOf, useAgreeing, useEveryone, useMergeQuestions, useSaying } from "./people-data";

const ASKED_AT_ONCE = 3;

function Answers(props: { yes: string; no: string; onYes(): void; onNo(): void }) {
  // What follows moves up under the finger.
  const answering = (answer: () => void) => (): void => {
    shieldLastTap();
    answer();
  };
  return (
    <div class="row">
      <button type="button" class="button" onClick={answering(props.onNo)}>
        {props.no}
      </button>
      <button type="button" class="button" onClick={answering(props.onYes)}>
        {props.yes}
      </button>
    </div>
  );
}

/**
 * Results that carry one of the player's ids, which anyone can copy from a message. With `about`,
 * it asks only if one of those results is in question.
 */
export function OwnResultsQuestion(props: {
  devices: number[];
  about?: ResultFact[];
  receipt: string | null;
}) {
  const { devices, about, receipt } = props;
  const { loaded, action, agreed, agree } = useAgreeing([{ kind: "agree", devices }], receipt);
  const { ignore, error } = useSaying();
  const plan = loaded.value;
  const inQuestion = new Set(plan?.codes);
  const isDue = about?.some(({ code }) => inQuestion.has(code)) ?? true;
  return (
    <>
      <Claimed plan={agreed} />
      {plan && isDue && plan.changes.length > 0 && (
        <Card title={t("own.title")}>
          <p class="small muted">{t("own.text")}</p>
          <Changes changes={plan.changes} />
          <Answers
            yes={t("own.yes")}
            no={t("own.no")}
            onYes={() => agree(plan)}
            onNo={() => ignore(plan.codes)}
          />
          <Problem error={action.error ?? error} />
        </Card>
      )}
    </>
  );
}

/** With `about`, only the questions about the people whose devices these are. */
export function MergeQuestions({ about }: { about?: number[] }) {
  const everyone = useEveryone().value;
  const { say, error } = useSaying();
  const mentioned = about && peopleOf(everyone, about);
  const questions = useMergeQuestions().flatMap(({ by, people: devices }) => {
    const [[sender], [one, other]] = [peopleOf(everyone, [by]), peopleOf(everyone, devices)];
    if (!one || !other || (mentioned && !mentioned.includes(one))) return [];
    const names = { one: personName(one), other: personName(other) };
    const text = sender
      ? t("merge.question", { ...names, name: personName(sender) })
      : t("merge.unsigned", names);
    return [{ devices, text }];
  });
  return (
    <>
      {questions.slice(0, ASKED_AT_ONCE).map(({ devices, text }) => (
        <Card key={devices.join()}>
          <p>{text}</p>
          <Answers
            yes={t("merge.yes")}
            no={t("merge.no")}
            onYes={() => say([{ kind: "same", devices }])}
            onNo={() => say([{ kind: "distinct", devices }])}
          />
        </Card>
      ))}
      <Problem error={error} />
    </>
  );
}
