import { useEffect, useMemo } from "preact/hooks";
import type { GameState } from "#generated/contract";
import { memory, settings } from "../../data/preferences";
import { gameUi } from "../../games/registry";
import { story } from "../../games/shared/story";
import { seatName } from "../../i18n/format";
import { t } from "../../i18n/sentences";

export function Message({ state, caughtUp }: { state: GameState; caughtUp: boolean }) {
  const ui = gameUi(state.game);
  const { seats } = state.setup;
  const name = (seat: number): string => seatName(seats, seat);
  const { text, notable, tone } = story(ui, state, name);
  const mine = state.to_move !== null && !state.bot_to_move;
  const tips = (mine && !notable && ui.tips?.(state)) || [];
  const tipKey = useMemo(
    () => tips.find(({ key }) => !memory.value.tips.includes(key))?.key,
    [state.count],
  );
  // A tip counts as read once the player has moved on from it.
  useEffect(
    () => (tipKey ? () => memory.set({ tips: [...memory.value.tips, tipKey] }) : undefined),
    [tipKey],
  );

  const actor = state.events[0]?.seat;
  const several = seats.length > 1;
  const by = several && actor !== undefined ? `${name(actor)}: ` : "";
  const passes = several && state.to_move !== null && state.to_move !== actor;
  const tip = tips.find(({ key }) => key === tipKey)?.text;
  const advice = (mine && ui.nudge?.(state, settings.value)) || tip;
  const rolled = notable && state.events.find((event) => event.type === "rolled");
  const spoken = [
    by + (rolled ? ui.tell(rolled, name) : ""),
    text,
    passes && `${t("table.toMove")} ${name(state.to_move ?? 0)}.`,
    mine && ui.status(state),
    advice,
  ];
  const shown = caughtUp
    ? t("table.caughtUp")
    : [(notable || !advice) && text && (passes ? by : "") + text, advice].filter(Boolean).join(" ");
  return (
    <div class="message">
      <p key={state.count} class={advice && !notable ? "tip" : tone} aria-hidden="true">
        {shown}
      </p>
      <div class="unseen" role="status">
        <p key={state.count}>{spoken.filter(Boolean).join(" ")}</p>
      </div>
    </div>
  );
}
