// The question before a backup is imported, or a link brings a crowd.

import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Changes } from "../friends/Changes";
import { Problems } from "./Problems";
import { hasNews, type Plan, type Receiver } from "./receiver";

const FATES = ["add", "advance", "displace", "keep", "same"] as const;

function BackupPlan({ plan }: { plan: Plan }) {
  const { fates, added, facts, settings, takesId } = plan;
  const counts = [
    ...FATES.map((fate) => [fate, fates.filter((own) => own === fate).length] as const),
    ...(["results", "friends", "devices"] as const).map((kind) => [kind, added[kind]] as const),
    ["missed", facts.missed.length] as const,
  ];
  const regroups = facts.statements.some(({ kind }) => kind !== "mine" && kind !== "id");
  return (
    <ul class="points">
      {counts.map(([kind, n]) => n > 0 && <li key={kind}>{t(`backup.plan.${kind}`, { n })}</li>)}
      {(regroups || facts.results.length > added.results) && <li>{t("backup.plan.said")}</li>}
      {takesId && <li>{t("backup.plan.id")}</li>}
      {Object.keys(settings).length > 0 && <li>{t("backup.plan.settings")}</li>}
    </ul>
  );
}

export function Consent({ receiver }: { receiver: Receiver }) {
  const stage = receiver.stage.value;
  if (stage.name !== "asking") return null;
  const { plan, changed } = stage;
  const { source, crowd, revisited, problemCount, unread } = plan.arrival;
  const [isBackup, anyNews] = [source === "backup", hasNews(plan)];
  const title = isBackup ? t(anyNews ? "backup.plan" : "backup.nothingNew") : t("receive.ask");
  return (
    <Dialog title={title} onClose={receiver.cancel}>
      {changed && <p class="bad">{t("backup.plan.changed")}</p>}
      {revisited && <p>{t("receive.again")}</p>}
      {crowd > 0 && <p>{t("receive.crowd", { n: crowd })}</p>}
      {isBackup && <BackupPlan plan={plan} />}
      <Changes changes={plan.changes} />
      {isBackup && problemCount + unread.length > 0 && (
        <>
          <h3 class="small">
            <b>{t("backup.plan.damaged")}</b>
          </h3>
          <Problems arrival={plan.arrival} />
        </>
      )}
      {anyNews && (
        <div class="row answers">
          <button type="button" class="button" onClick={receiver.cancel}>
            {t("cancel")}
          </button>
          <button
            type="button"
            class="button primary"
            data-testid="import-apply"
            onClick={receiver.agree}
          >
            {t(isBackup ? "backup.apply" : "receive.add")}
          </button>
        </div>
      )}
    </Dialog>
  );
}
