import type { GameState, SeatOffer } from "#generated/contract";
import { avatarsAt } from "../../../games/shared/seats";
import { seatName } from "../../../i18n/format";
import { t } from "../../../i18n/sentences";
import { type BotLevel, botAvatar } from "../../../ui/avatars";
import { Dialog } from "../../../ui/Dialog";
import { Face } from "../../../ui/Face";

interface LeavingProps {
  state: GameState;
  seat: number;
  offer: SeatOffer;
  onDepart(bot: BotLevel | null): void;
  onClose(): void;
}

function outcome(state: GameState, { ending }: SeatOffer): string {
  if (!ending) return t("table.players.passedOver");
  const winner = avatarsAt(state)[ending.winner ?? -1];
  return winner ? t("table.players.ends", winner) : t("table.players.endsDrawn");
}

/** Says what a departure does before it is made, since with the app's dice it has no undo. */
export function Leaving({ state, seat, offer, onDepart, onClose }: LeavingProps) {
  const { seats, real_dice } = state.setup;
  const name = seatName(seats, seat);
  return (
    <Dialog title={t("table.players.leaving", { name })} onClose={onClose}>
      <p>
        {outcome(state, offer)} {!real_dice && t("table.players.final")}
      </p>
      <button
        type="button"
        class="button danger"
        data-testid="leave"
        onClick={() => onDepart(null)}
      >
        {t("table.players.leaveNow")}
      </button>
      {offer.bots.length > 0 && (
        <fieldset class="stand-ins">
          <legend>{t("table.players.handOver")}</legend>
          <div class="row">
            {offer.bots.map((bot) => (
              <button
                key={bot}
                type="button"
                class="button"
                data-testid={`hand-to-${bot}`}
                onClick={() => onDepart(bot)}
              >
                <Face avatar={botAvatar(bot)} /> {t(`bot.${bot}`)}
              </button>
            ))}
          </div>
        </fieldset>
      )}
    </Dialog>
  );
}
