import { useState } from "preact/hooks";
import { dateOf } from "../../browser/dates";
import { dateText, WITH_YEAR } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Confirm } from "../../ui/Dialog";
import { FileButton } from "../../ui/fields";
import { Problem, Working } from "../../ui/Loaded";
import { href } from "../../ui/routes";
import { Card, Screen } from "../../ui/Screen";
import { ToReceipts } from "../friends/ToReceipts";
import { Receiving } from "../receiving/Receiving";
import { refuseIfBare, useFileReceiver } from "../receiving/receiver";
import { ExportButton } from "./Export";
import { useCsvExport, useErasing, useLastBackup } from "./exporting";

const dayOf = (time: number): string => dateText(dateOf(time), WITH_YEAR);

export function Backup() {
  const receiver = useFileReceiver();
  const lastBackup = useLastBackup();
  const csv = useCsvExport();
  const erasing = useErasing();
  const [asking, setAsking] = useState(false);
  const read = (file: File): void => {
    erasing.forget();
    receiver.takeFiles([file], (found) => refuseIfBare(found, file.size ? "is_text" : "is_empty"));
  };
  const erase = (): void => {
    receiver.cancel();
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
        {!("stop" in receiver.stage.value) && (
          <FileButton
            label={t("backup.import")}
            testId="import-file"
            onFiles={([file]) => read(file)}
          />
        )}
        <Problem error={erasing.error} />
        <p class="good outcome" role="status">
          {erasing.erased && t("backup.erased")}
        </p>
        <Receiving receiver={receiver} />
        <ToReceipts />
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
      <button type="button" class="button danger" onClick={() => setAsking(true)}>
        {t("backup.erase")}
      </button>
      {asking && (
        <Confirm
          title={t("backup.erase")}
          action={t("backup.eraseNow")}
          danger
          onClose={() => setAsking(false)}
          onConfirm={erase}
        >
          <p>{t("backup.eraseWarning")}</p>
          <ExportButton />
        </Confirm>
      )}
    </Screen>
  );
}
