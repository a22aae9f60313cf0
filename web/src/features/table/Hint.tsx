import { useState } from "preact/hooks";
import type { Advice } from "#generated/contract";
import { isWatch } from "../../engine/constants";
import { gameUi } from "../../games/registry";
import { amountText } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import type { Table } from "../../play/table";
import { botAvatar } from "../../ui/avatars";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Face } from "../../ui/Face";
import { IconButton } from "../../ui/Icon";
import { controlsOf } from "./open-game";

export function Hint({ table }: { table: Table }) {
  const state = table.pacer.shown.value;
  const [shown, setShown] = useState<Advice | "warning" | "nothing">();
  const close = (): void => setShown(undefined);
  const reveal = async (): Promise<void> => setShown((await table.hint()) ?? "nothing");
  const { coach } = gameUi(state.game);
  if (!coach) return null;
  // With real dice the move under way may lead to a choice, so the button stays enabled.
  const { busy, queues } = controlsOf(table);
  const moving = busy && queues;
  const { variant, seats, real_dice } = state.setup;
  const forStars =
    isWatch(variant) && seats.length === 1 && !real_dice && state.mode !== "practice";
  return (
    <>
      <IconButton
        icon="hint"
        label={t("hint.ask")}
        shortcut="KeyH"
        disabled={table.previewing || (!moving && (state.legal.length < 2 || state.bot_to_move))}
        onClick={() => (state.hinted ? reveal() : setShown("warning"))}
      />
      {shown === "warning" && (
        <Confirm title={t("hint.ask")} action={t("hint.show")} onConfirm={reveal} onClose={close}>
          <p>{t("hint.warning")}</p>
          {forStars && <p class="brass">{t("cabinet.hintWarning")}</p>}
        </Confirm>
      )}
      {shown === "nothing" && (
        <Dialog title={t("hint.ask")} onClose={close}>
          <p>{t("hint.nothing")}</p>
        </Dialog>
      )}
      {typeof shown === "object" && (
        <Dialog title={t("hint.best", { move: coach.moveName(shown.best) })} onClose={close}>
          <div class="card remark">
            <Face avatar={botAvatar("watchmaker")} />
            <p>
              {shown.reason
                ? coach.explain(shown.reason)
                : t(shown.equal ? "hint.equal" : "hint.noReason")}
            </p>
          </div>
          <p class="muted">
            {t(`hint.margin.${shown.unit}`, { amount: amountText(shown.unit, shown.margin) })}{" "}
            {!shown.exact && t(shown.unit === "chance" ? "estimate" : "estimate.solo")}
          </p>
          <button type="button" class="button primary" onClick={close}>
            {t("ok")}
          </button>
        </Dialog>
      )}
    </>
  );
}
