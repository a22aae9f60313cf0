// Claiming somebody's results as the player's own.

import { useState } from "preact/hooks";
import type { PersonDetail } from "#generated/contract";
import { personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Loaded, Problem } from "../../ui/Loaded";
import { Card } from "../../ui/Screen";
import { Changes, Claimed } from "./Changes";
import { type Plan, useClaiming } from "./people-data";

export function ConfirmClaim(props: {
  person: PersonDetail;
  /** Of the link that offers it. Taking that back ends the claim too. */
  receipt?: string | null;
  onDone(plan: Plan): void;
  onClose(): void;
}) {
  const { person, receipt = null, onDone, onClose } = props;
  const name = personName(person);
  const { loaded, action, agree } = useClaiming(person, receipt);
  const done = (plan: Plan): void => {
    onClose();
    onDone(plan);
  };
  return (
    <Dialog title={t("claim.title", { name })} onClose={onClose}>
      <Loaded from={loaded}>
        {(plan) => (
          <>
            <p>{t("claim.counts", { name })}</p>
            <Changes changes={plan.changes} />
            <p class="small muted">{t("claim.reversible")}</p>
            <Problem error={action.error} />
            <div class="row answers">
              <button type="button" class="button" onClick={onClose}>
                {t("cancel")}
              </button>
              <button
                type="button"
                class="button primary"
                aria-disabled={action.busy}
                onClick={() => agree(plan, done)}
              >
                {t("claim.confirm")}
              </button>
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

/** For the senders of links that were made for another browser of their own. */
export function IsThisYou({
  senders,
  receipt,
}: {
  senders: PersonDetail[];
  receipt: string | null;
}) {
  const [asking, setAsking] = useState<PersonDetail>();
  const [claimed, setClaimed] = useState<Plan>();
  return (
    <>
      <Claimed plan={claimed} />
      {senders.length > 0 && (
        <Card title={t("friends.isThisYou")}>
          <p class="small muted">{t("friends.isThisYou.text")}</p>
          {senders.map((sender) => (
            <button
              key={sender.person}
              type="button"
              class="button"
              onClick={() => setAsking(sender)}
            >
              {t("friends.iAm", { name: personName(sender) })}
            </button>
          ))}
        </Card>
      )}
      {asking && (
        <ConfirmClaim
          person={asking}
          receipt={receipt}
          onDone={setClaimed}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
