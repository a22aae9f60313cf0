import { useMemo, useState } from "preact/hooks";
import { canShareFile, copy, hasShareSheet, openShareSheet } from "../../browser/clipboard";
import { t } from "../../i18n/sentences";
import { Working } from "../../ui/Loaded";
import { useExport } from "./exporting";

export function ExportButton({ testId }: { testId?: string }) {
  const { action, made, start } = useExport();
  return (
    <>
      <button type="button" class="button" data-testid={testId} onClick={start}>
        {t("backup.export")}
      </button>
      <Working action={action} label={t("backup.exporting")} />
      {made && <OtherWays {...made} />}
    </>
  );
}

/** A chat app's own browser often cannot download, and does not say so. */
function OtherWays({ parts, name }: { parts: string[]; name: string }) {
  const [outcome, setOutcome] = useState<"copied" | "refused">();
  // Share sheets take only a few types of file, and plain text is one of them.
  const file = useMemo(() => new File(parts, `${name}.txt`, { type: "text/plain" }), [parts]);
  const share = async (): Promise<void> => {
    const sent = await openShareSheet(
      canShareFile(file) ? { files: [file] } : { text: parts.join("") },
    );
    setOutcome(sent === "refused" ? sent : undefined);
  };
  const copyText = async (): Promise<void> =>
    setOutcome((await copy(parts.join(""))) ? "copied" : "refused");
  return (
    <>
      <p class="small muted">{t("backup.otherWays")}</p>
      <div class="row">
        {hasShareSheet && (
          <button type="button" class="button" onClick={share}>
            {t("share.share")}
          </button>
        )}
        <button type="button" class="button" onClick={copyText}>
          {t("share.copy")}
        </button>
      </div>
      <div class="outcome" role="status">
        {outcome && (
          <p class={outcome === "copied" ? "small good" : "small bad"}>{t(`backup.${outcome}`)}</p>
        )}
      </div>
    </>
  );
}
