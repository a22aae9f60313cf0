import { useState } from "preact/hooks";
import type { Advice, Table } from "../engine/types";
import { amountText } from "../i18n/format";
import { t } from "../i18n/language";
import { Confirm, Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { gameUi } from "./game-ui";
import { botToMove, type Session } from "./session";

export const reasonText = (game: string, { reason }: Advice): string =>
  reason ? t(`${game}.reason.${reason.type}`, reason) : "";

export function Hint({ table, session }: { table: Table; session: Session }) {
  const [shown, setShown] = useState<Advice | "warning">();
  const close = (): void => setShown(undefined);
  const reveal = async (): Promise<void> => setShown(await session.hint());
  const { moveName } = gameUi(table.game);
  return (
    <>
      <IconButton
        icon="hint"
        label={t("hint.ask")}
        shortcut="KeyH"
        disabled={table.legal.length < 2 || botToMove(table)}
        onClick={() => (table.hinted ? reveal() : setShown("warning"))}
      />
      {shown === "warning" && (
        <Confirm title={t("hint.ask")} action={t("hint.show")} onConfirm={reveal} onClose={close}>
          <p>{t("hint.warning")}</p>
        </Confirm>
      )}
      {typeof shown === "object" && (
        <Dialog title={t("hint.best", { move: moveName(shown.best) })} onClose={close}>
          <p>{shown.margin > 1e-9 ? reasonText(table.game, shown) : t("hint.equal")}</p>
          <p class="muted">
            {t(`hint.margin.${shown.unit}`, { amount: amountText(shown.unit, shown.margin) })}{" "}
            {!shown.exact && t("estimate")}
          </p>
          <button type="button" class="button primary" onClick={close}>
            {t("ok")}
          </button>
        </Dialog>
      )}
    </>
  );
}
