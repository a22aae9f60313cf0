import "./players.css";
import { useState } from "preact/hooks";
import type { GameState, SeatOffer } from "#generated/contract";
import { avatarsAt } from "../../../games/shared/seats";
import { botName, seatName } from "../../../i18n/format";
import { t } from "../../../i18n/sentences";
import type { Table } from "../../../play/table";
import { Dialog } from "../../../ui/Dialog";
import { Face } from "../../../ui/Face";
import { Loaded } from "../../../ui/Loaded";
import { Name } from "../../../ui/Name";
import { useOffers } from "./changes";
import { Latecomer } from "./Latecomer";
import { Leaving } from "./Leaving";
import { Names } from "./Names";

/** Who is at the table. Leaving, a latecomer and the names each open in this dialog's place. */
export function Players({ table, onClose }: { table: Table; onClose(): void }) {
  const state = table.pacer.shown.value;
  const offers = useOffers(state);
  // A number is the seat that is about to depart.
  const [opened, open] = useState<"names" | "latecomer" | number | null>(null);
  const back = (): void => open(null);
  const changing = { state, changeRecord: table.changeRecord, onClose: back };
  const latecomer = offers.value?.latecomer;
  if (opened === "names") return <Names {...changing} />;
  if (opened === "latecomer" && latecomer)
    return <Latecomer {...changing} inTime={latecomer === "this_game"} onJoined={onClose} />;
  const offer = typeof opened === "number" && offers.value?.seats[opened];
  if (offer && offer.leaving === "open") {
    return (
      <Leaving
        {...{ state, offer }}
        seat={opened}
        onDepart={(bot) => {
          table.depart(opened, bot);
          onClose();
        }}
        onClose={back}
      />
    );
  }
  return (
    <Dialog title={t("setup.players")} onClose={onClose}>
      <Loaded from={offers}>
        {({ seats }) => (
          <>
            <ol class="people-seated">
              {seats.map((offer, seat) => (
                <Seated key={seat} {...{ state, seat, offer }} onLeave={() => open(seat)} />
              ))}
            </ol>
            <div class="answers row">
              {state.setup.seats.some(({ bot }) => !bot) && (
                <button
                  type="button"
                  class="button"
                  data-testid="mend-names"
                  onClick={() => open("names")}
                >
                  {t("table.players.names")}
                </button>
              )}
              {latecomer && (
                <button
                  type="button"
                  class="button"
                  data-testid="add-player"
                  onClick={() => open("latecomer")}
                >
                  {t("setup.add")}
                </button>
              )}
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function Seated(props: { state: GameState; seat: number; offer: SeatOffer; onLeave(): void }) {
  const { state, seat, onLeave } = props;
  const { leaving } = props.offer;
  const name = seatName(state.setup.seats, seat);
  const bot = state.bots[seat];
  const standIn = leaving && bot && t("table.players.standIn", { bot: botName(bot) });
  const note = leaving && leaving !== "open" ? t(`table.players.${leaving}`) : standIn;
  return (
    <li>
      <Face avatar={avatarsAt(state)[seat]} />
      <p>
        <b>
          <Name>{name}</Name>
        </b>{" "}
        {note && <small class="muted">{note}</small>}
      </p>
      {leaving === "open" && (
        <button
          type="button"
          class="button"
          aria-label={`${t("table.players.leave")}: ${name}`}
          data-testid={`leave-${seat}`}
          onClick={onLeave}
        >
          {t("table.players.leave")}
        </button>
      )}
    </li>
  );
}
