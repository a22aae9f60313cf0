// What the Paste and Backup screens show of files that are being read, or have been.

import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/sentences";
import { Problem, Working } from "../../ui/Loaded";
import { Consent } from "./Consent";
import { Found, Senders } from "./Found";
import { GroupNews, GroupOffer } from "./GroupNotices";
import { Notices, OwnQuestions, TakeBack } from "./Notices";
import type { Receiver } from "./receiver";

export function Receiving({ receiver }: { receiver: Receiver }) {
  const stage = receiver.stage.value;
  const said = useRef<HTMLDivElement>(null);
  // The button that began the work may be gone by now, and the focus with it.
  useEffect(() => {
    const ended = stage.name === "arrived" || stage.name === "taken_back";
    if (ended && document.activeElement === document.body) said.current?.focus();
  }, [stage.name]);
  const arrived = stage.name === "arrived" ? stage : undefined;
  const imported = arrived?.plan.arrival.source === "backup";
  return (
    <>
      {"stop" in stage && (
        <Working
          action={{ busy: true, done: stage.done, cancel: receiver.cancel }}
          label={t(`receive.${stage.name}`)}
        />
      )}
      {stage.name === "idle" && stage.error && (
        <>
          <Problem error={stage.error} />
          <p class="small muted">{t("backup.unchanged")}</p>
        </>
      )}
      <div ref={said} class="stack" role="status" tabIndex={-1}>
        {imported && <p class="good">{t("backup.imported")}</p>}
        {arrived && !imported && <Found plan={arrived.plan} />}
        {stage.name === "taken_back" && <p class="good">{t("receipts.takenBack")}</p>}
      </div>
      {arrived && !imported && (
        <>
          <GroupNews plan={arrived.plan} onBroughtBack={receiver.again} />
          <GroupOffer key={arrived.plan.at} {...arrived} />
        </>
      )}
      <TakeBack receiver={receiver} />
      {arrived && !imported && (
        <>
          <OwnQuestions {...arrived} />
          <Notices plan={arrived.plan} onBroughtBack={receiver.again} />
          <Senders posted={arrived.plan.arrival.posted} />
        </>
      )}
      <Consent receiver={receiver} />
    </>
  );
}
