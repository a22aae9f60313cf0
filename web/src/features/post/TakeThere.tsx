import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { useSending } from "./sending";

/** A chat app's browser, Safari and the installed game each have storage of their own. */
export function TakeThere({ link }: { link: string }) {
  const { shown, outcome, send } = useSending();
  return (
    <div class="take-there">
      <button type="button" class="card tile resume" onClick={() => send("copy", link)}>
        <small class="muted">{t("carry.question")}</small> <b class="brass">{t("carry.action")}</b>
        <Icon name="paste" />
      </button>
      <p role="status" class={`sent small centred ${outcome === "copied" ? "good" : "bad"}`}>
        {outcome && t(outcome === "copied" ? "carry.copied" : "share.refused")}
      </p>
      <pre translate={false} ref={shown} class="share-text" hidden={outcome !== "refused"}>
        {link}
      </pre>
    </div>
  );
}
