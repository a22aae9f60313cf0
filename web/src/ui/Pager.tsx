import { t } from "../i18n/sentences";
import { Icon, IconButton } from "./Icon";

export function Pager(props: { label: string; onEarlier(): void; onLater?(): void }) {
  return (
    <div class="pager spread">
      <IconButton icon="back" label={t("earlier")} onClick={props.onEarlier} />
      <h2 aria-live="polite">{props.label}</h2>
      {/* Not disabled, which would drop the focus on reaching the present. */}
      <button
        type="button"
        class="icon-button"
        aria-label={t("later")}
        aria-disabled={!props.onLater}
        onClick={props.onLater}
      >
        <Icon name="next" />
      </button>
    </div>
  );
}
