import { useState } from "preact/hooks";
import { readText } from "../browser/files";
import { facts } from "../engine/facts";
import type { ImportPlan } from "../engine/types";
import { t } from "../i18n/language";
import { applyImport, eraseEverything, exportBackup, exportCsv, planImport } from "../store/backup";
import { Confirm, Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/fields";
import { Problem, Waiting } from "../ui/Loaded";
import { useAction } from "../ui/load";
import { Card, Screen } from "../ui/Screen";

export function Backup() {
  const action = useAction();
  const [asking, setAsking] = useState<ImportPlan | "erase">();
  const [done, setDone] = useState("");
  const close = (): void => setAsking(undefined);
  const run = (task: () => Promise<unknown>, outcome = ""): void => {
    if (action.busy) return;
    setDone("");
    void action.run(() => task().then(() => setDone(outcome)));
  };
  const button = (label: string, task: () => Promise<unknown>) => (
    <button type="button" class="button" onClick={() => run(task)}>
      {t(label)}
    </button>
  );
  const inspect = (file: File): void =>
    run(async () => setAsking(await planImport(await readText(file, facts.limits.text))));
  return (
    <Screen title={t("nav.backup")}>
      <Card>
        <p>{t("backup.why")}</p>
        {button("backup.export", exportBackup)}
        <FileButton label={t("backup.import")} onFile={inspect} />
        {action.busy && <Waiting />}
        <Problem error={action.error} />
        {action.error && <p class="small muted">{t("backup.unchanged")}</p>}
        <p class="good" role="status">
          {done && t(done)}
        </p>
      </Card>
      <Card title={t("backup.fromChat")}>
        <p class="small">{t("backup.fromChat.text")}</p>
        <a class="button" href="#/paste">
          {t("friends.add")}
        </a>
      </Card>
      {button("backup.csv", exportCsv)}
      <button type="button" class="button danger" onClick={() => setAsking("erase")}>
        {t("backup.erase")}
      </button>
      {asking === "erase" && (
        <Confirm
          title={t("backup.erase")}
          action={t("backup.eraseNow")}
          danger
          onClose={close}
          onConfirm={() => run(eraseEverything, "backup.erased")}
        >
          <p>{t("backup.eraseWarning")}</p>
          {button("backup.export", exportBackup)}
        </Confirm>
      )}
      {typeof asking === "object" && (
        <Preview
          plan={asking}
          onClose={close}
          onConfirm={() => run(() => applyImport(asking), "backup.imported")}
        />
      )}
    </Screen>
  );
}

function Preview({ plan, ...handlers }: { plan: ImportPlan; onClose(): void; onConfirm(): void }) {
  const news = {
    add: plan.counts.add,
    advance: plan.counts.advance,
    results: plan.results.length,
    friends: plan.new_friends,
    unread: Object.keys(plan.unread).length,
    settings: Object.keys(plan.settings).length,
  };
  const lines = (
    <ul class="points">
      {Object.entries({ ...news, same: plan.counts.same, keep: plan.counts.keep })
        .filter(([, n]) => n)
        .map(([kind, n]) => (
          <li key={kind}>{t(`backup.plan.${kind}`, { n })}</li>
        ))}
    </ul>
  );
  return Object.values(news).some(Boolean) ? (
    <Confirm title={t("backup.plan")} action={t("backup.apply")} {...handlers}>
      {lines}
    </Confirm>
  ) : (
    <Dialog title={t("backup.nothingNew")} onClose={handlers.onClose}>
      {lines}
    </Dialog>
  );
}
