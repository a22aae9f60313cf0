import { useState } from "preact/hooks";
import { isolated } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/fields";
import { DisplacedGames } from "../friends/DisplacedGames";
import type { Identity, ImportPlan } from "./importing";

const NEWS = [
  "add",
  "advance",
  "displace",
  "copies",
  "results",
  "friends",
  "devices",
  "unread",
] as const;

interface PlanProps {
  plan: ImportPlan;
  /** Whether the player has already agreed to an earlier form of this plan. */
  changed: boolean;
  onApply(identity: Identity): void;
  onClose(): void;
}

export function ImportPlanDialog({ plan, changed, onApply, onClose }: PlanProps) {
  const { counts } = plan;
  const [chosen, setChosen] = useState<Identity>(plan.known ? "device" : "backup");
  const identity = plan.identity === "ask" ? chosen : "backup";
  const takesIdentity = plan.identity !== "same" && identity === "backup";
  const addsDevice = plan.identity !== "same" && !plan.known;
  const anyNews = NEWS.some((kind) => counts[kind]) || plan.corrects || takesIdentity || addsDevice;
  return (
    <Dialog title={t(anyNews ? "backup.plan" : "backup.nothingNew")} onClose={onClose}>
      {changed && <p class="bad">{t("backup.plan.changed")}</p>}
      <ul class="points">
        {([...NEWS, "same", "keep"] as const).map(
          (kind) =>
            counts[kind] > 0 && <li key={kind}>{t(`backup.plan.${kind}`, { n: counts[kind] })}</li>,
        )}
        {plan.corrects && <li>{t("backup.plan.corrects")}</li>}
        {plan.identity === "take" && <li>{t("backup.plan.settings")}</li>}
      </ul>
      <DisplacedGames games={plan.displaced} />
      {plan.identity === "ask" && (
        <>
          <Choice<Identity>
            label={t("backup.identity")}
            options={["backup", "device"]}
            value={chosen}
            name={(option) => t(`backup.identity.${option}`)}
            onChange={setChosen}
          />
          <p class="small muted">
            {t(`backup.identity.${chosen}.text`)}{" "}
            {chosen === "backup" &&
              plan.nickname &&
              t("backup.identity.nickname", { name: isolated(plan.nickname) })}
          </p>
        </>
      )}
      {anyNews && (
        <div class="row">
          <button type="button" class="button" onClick={onClose}>
            {t("cancel")}
          </button>
          <button
            type="button"
            class="button primary"
            data-testid="import-apply"
            onClick={() => onApply(identity)}
          >
            {t("backup.apply")}
          </button>
        </div>
      )}
    </Dialog>
  );
}
