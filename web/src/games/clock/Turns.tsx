// The turns so far, as a list beside the table.

import { t } from "../../i18n/sentences";
import { Face, namedAvatarsOf } from "../../ui/Face";
import { type ClockState, inSuddenDeath, partsText } from "./view";

const Lost = () => (
  <>
    <span aria-hidden="true">×</span>
    <span class="unseen">{t("clock.lostTurn")}</span>
  </>
);

export function Turns({ state }: { state: ClockState }) {
  const { view, to_move } = state;
  const avatars = namedAvatarsOf(state.setup.seats);
  const who = (seat: number) =>
    avatars.length > 1 && (
      <>
        <Face avatar={avatars[seat]} />
        <span class="unseen">{avatars[seat]?.name}</span>
      </>
    );
  return (
    <ol class="card turn-list">
      {view.past_turns.map(({ seat, number, parts, lost_on, score }) => (
        <li key={`${number}/${seat}`}>
          <small class="muted">{number}</small> {who(seat)}
          {[...partsText(parts), ...(lost_on ? [lost_on] : [])].join(" · ")}{" "}
          <b class={lost_on ? "serif bad" : "serif brass"}>{lost_on ? <Lost /> : score}</b>
        </li>
      ))}
      {to_move !== null && !inSuddenDeath(state) && (
        <li>
          <small class="muted">{view.round}</small> {who(to_move)}
          {partsText(view.parts).join(" · ")} <b class="serif muted">…</b>
        </li>
      )}
    </ol>
  );
}
