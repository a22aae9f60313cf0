import "./announcement.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { GameState } from "#generated/contract";
import { shieldLastTap } from "../../browser/tap-shield";
import { gameUi } from "../../games/registry";
import type { Announced } from "../../games/shared/game-ui";
import { namedScores } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import type { Table } from "../../play/table";
import { MS } from "../../play/timers";
import { Face, type NamedAvatar } from "../../ui/Face";
import { Name } from "../../ui/Name";
import { Crowned } from "./Crowned";
import { OverStage } from "./OverStage";

/** Whether it is on show. Automatic moves wait until it has gone, and a tap or a key ends it. */
function useOnShow(table: Table, announced: Announced | undefined): boolean {
  const [shown, setShown] = useState<Announced>();
  useLayoutEffect(() => {
    if (!announced) return;
    const listening = new AbortController();
    const end = (): void => {
      if (listening.signal.aborted) return;
      listening.abort();
      timers.forEach(clearTimeout);
      setShown(undefined);
      table.automatic.waitFor("announcement", false);
    };
    const show = (): void => {
      setShown(announced);
      shieldLastTap();
      // Were it to go on the press, the click would fall on a control beneath it.
      const isOnIt = ({ target }: Event) =>
        (target as Element).closest(".announcement, .tap-shield");
      addEventListener("pointerdown", (press) => isOnIt(press) || end(), listening);
      addEventListener(
        "click",
        (click) => (click.target as Element).closest(".announcement") && end(),
        listening,
      );
    };
    // The app's dice are seen first. Real ones have been, and the next entry may come soon.
    const delay = table.pacer.shown.peek().setup.real_dice ? 0 : MS.beforeAnnouncement;
    const length = announced.scores ? MS.scores : MS.announcement;
    const timers = [setTimeout(show, delay), setTimeout(end, delay + length)];
    addEventListener("keydown", end, listening);
    table.automatic.waitFor("announcement", true);
    return end;
  }, [announced]);
  return announced !== undefined && shown === announced;
}

/** Only a move that was made here just now is announced, so a reload or an undo repeats nothing. */
export function Announcement({ table, avatars }: { table: Table; avatars: NamedAvatar[] }) {
  const { shown, cause, tumble } = table.pacer;
  const state = shown.value;
  const isNews = cause.value === "move" && !tumble.value;
  const name = (seat: number): string => avatars[seat]?.name ?? "";
  const announced = useMemo(
    () => (isNews ? gameUi(state.game).announce?.(state, name) : undefined),
    [state, isNews],
  );
  const onShow = useOnShow(table, announced);
  const won = announced?.scores && state.games_won;
  return (
    <>
      {announced && onShow && (
        <OverStage testId="announcement">
          <Plaque {...{ announced, state, avatars }} />
        </OverStage>
      )}
      {/* The table's message has read the rest out. */}
      <p class="unseen" aria-live="polite">
        {won ? t("table.gamesWon", { n: namedScores(won, name) }) : announced?.title}
      </p>
    </>
  );
}

function Plaque(props: { announced: Announced; state: GameState; avatars: NamedAvatar[] }) {
  const { announced, state, avatars } = props;
  const { title, note, seats, tone, scores } = announced;
  const faces = seats.map((seat) => <Face key={seat} avatar={avatars[seat]} />);
  const staying = [...avatars.keys()].filter((seat) => !state.left.includes(seat));
  return (
    <div class="announcement" data-tone={tone} aria-hidden="true">
      <div>{tone === "won" ? <Crowned>{faces}</Crowned> : faces}</div>
      <b class="serif">{title}</b>
      <p>{note}</p>
      {scores && (
        <ul>
          {staying.map((seat) => (
            <li key={seat} class={tone === "won" && seats.includes(seat) ? "took-it" : ""}>
              <Face avatar={avatars[seat]} />
              {staying.length < 3 && <Name>{avatars[seat]?.name ?? ""}</Name>}
              {scores[seat]} <b>★{state.games_won?.[seat]}</b>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
