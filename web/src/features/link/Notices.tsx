// What a link and a pasted chat both have to say of the results that came.

import { useState } from "preact/hooks";
import type { Sender } from "#generated/contract";
import { today } from "../../browser/today";
import { dateText, personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Countdown } from "../../ui/Countdown";
import { Problem } from "../../ui/Loaded";
import { Card } from "../../ui/Screen";
import { type Received, senderOf, useBringingBack } from "./receiving";

export function RemovedSenders(props: { received: Received; onBroughtBack?(): void }) {
  const [back, setBack] = useState<Sender[]>([]);
  const { error, bringBack } = useBringingBack((sender) => {
    setBack([...back, sender]);
    props.onBroughtBack?.();
  });
  const removed = props.received.senders.filter((own) => own.removed && !back.includes(own));
  if (!removed.length) return null;
  return (
    <Card>
      <p>{t("link.removed", { names: removed.map(personName).join(", ") })}</p>
      {removed.map((sender) => (
        <button key={sender.player} type="button" class="button" onClick={() => bringBack(sender)}>
          {t("friends.restore")}: {personName(sender)}
        </button>
      ))}
      <Problem error={error} />
    </Card>
  );
}

/** Results from a time zone that is ahead. */
export function Tomorrow({ received }: { received: Received }) {
  const early = received.results.filter(({ date }) => date && date > today.value);
  const [date] = early.flatMap((result) => result.date ?? []).sort();
  if (!date) return null;
  const senders = new Set(early.flatMap((result) => senderOf(received, result) ?? []));
  return (
    <Card title={t("friends.played", { names: [...senders].map(personName).join(", ") })}>
      <p>{t("link.tomorrow", { date: dateText(date) })}</p>
      <Countdown until={date} />
    </Card>
  );
}
