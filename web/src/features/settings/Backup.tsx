import { useEffect, useRef, useState } from "preact/hooks";
import { dateOf } from "../../browser/dates";
import { dateText, WITH_YEAR } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Confirm } from "../../ui/Dialog";
import { FileButton } from "../../ui/fields";
import { Problem, Waiting, Working } from "../../ui/Loaded";
import { href } from "../../ui/routes";
import { Card, Screen } from "../../ui/Screen";
import { ExportButton } from "./Export";
import { useCsvExport, useErasing, useLastBackup } from "./exporting";
import { ImportPlanDialog } from "./ImportPlan";
import { useImporting } from "./importing";

const dayOf = (time: number): string => dateText(dateOf(time), WITH_YEAR);

export function Backup() {
  const importing = useImporting();
  const { stage, last } = importing;
  const lastBackup = useLastBackup();
  const csv = useCsvExport();
  const erasing = useErasing();
  const [asking, setAsking] = useState<"erase" | "undo">();
  const close = (): void => setAsking(undefined);
  const idle = stage.name === "idle" ? stage : undefined;
  const outcome = idle?.outcome ?? (erasing.erased && "erased");
  const error = idle?.error ?? erasing.error;
  const said = useRef<HTMLParagraphElement>(null);
  // The button that began the work may be gone by now, and the focus with it.
  useEffect(() => {
    if (idle?.outcome && document.activeElement === document.body) said.current?.focus();
  }, [idle?.outcome, last?.id]);
  const read = (file: File): void => {
    erasing.forget();
    importing.read(file);
  };
  const erase = (): void => {
    importing.cancel();
    importing.clearOutcome();
    erasing.erase();
  };
  return (
    <Screen title={t("nav.backup")}>
      <Card>
        <p>{t("backup.why")}</p>
        <p class="small muted">
          {lastBackup !== undefined &&
            (lastBackup === null
              ? t("backup.never")
              : t("backup.last", { date: dayOf(lastBackup) }))}
        </p>
        <ExportButton key={erasing.erased} testId="export" />
        {"stop" in stage ? (
          stage.name === "undoing" ? (
            <Waiting />
          ) : (
            <Working
              action={{ busy: true, done: stage.done, cancel: importing.cancel }}
              label={t(`backup.${stage.name}`)}
            />
          )
        ) : (
          <FileButton
            label={t("backup.import")}
            testId="import-file"
            onFiles={([file]) => read(file)}
          />
        )}
        <Problem error={error} />
        {error && <p class="small muted">{t("backup.unchanged")}</p>}
        <p ref={said} class="good" role="status" tabIndex={-1}>
          {outcome && t(`backup.${outcome}`)}
        </p>
        {last && idle && (
          <button type="button" class="button" onClick={() => setAsking("undo")}>
            {t("backup.undo")}
          </button>
        )}
      </Card>
      <Card title={t("backup.fromChat")}>
        <p class="small">{t("backup.fromChat.text")}</p>
        <a class="button" href={href({ screen: "paste", whose: "mine" })}>
          {t("friends.add")}
        </a>
      </Card>
      <button type="button" class="button" onClick={csv.start}>
        {t("backup.csv")}
      </button>
      <Working action={csv.action} label={t("backup.exporting")} />
      <button type="button" class="button danger" onClick={() => setAsking("erase")}>
        {t("backup.erase")}
      </button>
      {asking === "erase" && (
        <Confirm
          title={t("backup.erase")}
          action={t("backup.eraseNow")}
          danger
          onClose={close}
          onConfirm={erase}
        >
          <p>{t("backup.eraseWarning")}</p>
          <ExportButton />
        </Confirm>
      )}
      {asking === "undo" && last && (
        <Confirm
          title={t("backup.undo")}
          action={t("backup.undoNow")}
          danger
          onClose={close}
          onConfirm={() => importing.undo(last.id)}
        >
          <p>{t("backup.undoWarning", { date: dayOf(last.time) })}</p>
        </Confirm>
      )}
      {stage.name === "asking" && !asking && (
        <ImportPlanDialog {...stage} onApply={importing.apply} onClose={importing.cancel} />
      )}
    </Screen>
  );
}
