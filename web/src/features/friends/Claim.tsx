// Claiming somebody's results as the player's own: the offer, the question and the outcome.

import { useState } from "preact/hooks";
import type { Person, Sender } from "#generated/contract";
import { personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Loaded, Working } from "../../ui/Loaded";
import { Card } from "../../ui/Screen";
import { DisplacedGames } from "./DisplacedGames";
import { useClaimPlan, useOwnDevices } from "./people-data";

export function ConfirmClaim(props: { person: Person; onConfirm(): void; onClose(): void }) {
  const { person, onConfirm, onClose } = props;
  const name = personName(person);
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={t("claim.title", { name })} onClose={onClose}>
      <Loaded from={useClaimPlan(person.player)}>
        {(plan) => (
          <>
            <ul class="points">
              <li>{t("claim.counts", { name })}</li>
              {plan.days > 0 && <li>{t("claim.days", { n: plan.days })}</li>}
              {plan.today && <li>{t("claim.today")}</li>}
              {plan.takesId && <li>{t("claim.takesId", { name })}</li>}
            </ul>
            <DisplacedGames games={plan.displaced} />
            <p class="small muted">{t("claim.reversible")}</p>
            <div class="row">
              <button type="button" class="button" onClick={onClose}>
                {t("cancel")}
              </button>
              <button type="button" class="button primary" onClick={confirm}>
                {t("claim.confirm")}
              </button>
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

export function OwnDevicesOutcome({
  of: { action, done },
}: {
  of: ReturnType<typeof useOwnDevices>;
}) {
  return (
    <>
      <Working action={action} label={t("waiting")} />
      <p class="good outcome" role="status">
        {done &&
          t(done.claimed ? (done.days ? "friends.restored" : "claim.done") : "devices.givenBack", {
            n: done.days,
          })}
      </p>
    </>
  );
}

/**
 * Offered openly only for a sender with the player's own nickname, for the `likely` reader of a
 * link, or when the player has come to restore their results. Otherwise it waits behind a question.
 */
export function IsThisYou(props: { senders: Sender[]; asked?: boolean; likely?: number }) {
  const { senders, asked, likely } = props;
  const ownDevices = useOwnDevices();
  const [asking, setAsking] = useState<Sender>();
  const [claimed, setClaimed] = useState<Sender[]>([]);
  const others = senders.filter(
    (sender) => !sender.me && !sender.removed && !claimed.includes(sender),
  );
  const plausible = others.filter((sender) => asked || sender.like_me || sender.player === likely);
  const rest = others.filter((sender) => !plausible.includes(sender));
  const offer = (offered: Sender[]) => (
    <Card title={t("friends.isThisYou")}>
      <p class="small muted">{t("friends.isThisYou.text")}</p>
      {offered.map((sender) => (
        <button
          key={sender.player}
          type="button"
          class="button"
          aria-disabled={ownDevices.action.busy}
          onClick={() => ownDevices.action.busy || setAsking(sender)}
        >
          {t("friends.iAm", { name: personName(sender) })}
        </button>
      ))}
    </Card>
  );
  return (
    <>
      <OwnDevicesOutcome of={ownDevices} />
      {plausible.length > 0 && offer(plausible)}
      {rest.length > 0 && !plausible.length && (
        <details>
          <summary class="small muted">{t("link.mine")}</summary>
          {offer(rest)}
        </details>
      )}
      {asking && (
        <ConfirmClaim
          person={asking}
          onClose={() => setAsking(undefined)}
          onConfirm={() => ownDevices.claim(asking.player, () => setClaimed([...claimed, asking]))}
        />
      )}
    </>
  );
}
