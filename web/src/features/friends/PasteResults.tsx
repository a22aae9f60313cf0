import { readClipboard } from "../../browser/clipboard";
import { t } from "../../i18n/sentences";
import { handOver } from "../../ui/handover";
import { href } from "../../ui/routes";

/** Leads to the paste screen, which also gets the clipboard if the browser lets it be read. */
export function PasteResults() {
  const read = async (): Promise<void> => {
    const text = await readClipboard();
    if (text !== null) handOver([new Blob([text])]);
  };
  return (
    <a class="button primary" href={href({ screen: "paste" })} data-testid="paste" onClick={read}>
      {t("friends.add")}
    </a>
  );
}
