import { useContext, useEffect, useMemo, useRef } from "preact/hooks";
import type { GameState } from "#generated/contract";
import { memory, settings } from "../../data/preferences";
import { gameUi } from "../../games/registry";
import type { Tip } from "../../games/shared/game-ui";
import { isDeparture } from "../../games/shared/seats";
import { story } from "../../games/shared/story";
import { t } from "../../i18n/sentences";
import { botAvatar } from "../../ui/avatars";
import { Face, type NamedAvatar } from "../../ui/Face";
import { atEdge } from "./at-edge";
import { FlatTable } from "./flat";
import { remarkAtTable } from "./remarks";

const ANNOUNCEMENTS_KEPT = 4;
const LETTERS_LOST_TO_A_LINE = 14;

interface MessageProps {
  state: GameState;
  avatars: NamedAvatar[];
  /** What a finish would do against a friend, if one is within reach. */
  stake: string;
  racesWatchmaker: boolean;
  ghostIsHeld: boolean;
  /** Whether the player is rolling for the finish. */
  finishing: boolean;
  /** Unless empty, it is shown instead of the usual message. */
  notice: string;
}

/** What the last move did, and advice for whoever moves next. Each line names its own player. */
export function Message(props: MessageProps) {
  const { state, avatars, stake, notice, finishing } = props;
  const ui = gameUi(state.game);
  const flat = useContext(FlatTable);
  const { text, notable, tone } = story(ui, state, state.setup);
  const { to_move: mover, events, count } = state;
  const name = (seat: number): string => avatars[seat]?.name ?? "";
  const personMoves = mover !== null && !state.bot_to_move;
  const tip = useTip(state, props.ghostIsHeld, personMoves && !finishing, notable);
  const advice = (personMoves && ui.nudge?.(state)) || stake || tip;

  // A departure's sentence names the player itself.
  const actor = isDeparture(events[0]) ? undefined : events[0]?.seat;
  const several = avatars.length > 1;
  const by = several && actor !== undefined ? `${name(actor)}: ` : "";
  const passes = several && mover !== null && mover !== actor;
  const rolled = notable && events.find((event) => event.type === "rolled");
  const spoken = [
    by + (rolled ? ui.tell(rolled, name, state.setup.variant) : ""),
    text,
    passes && `${t("table.toMove")} ${name(mover)}.`,
    personMoves && ui.status(state),
    advice !== stake && advice,
  ];
  const remark = advice ? undefined : remarkAtTable(state);
  const bubble = remark
    ? { avatar: avatars[remark.seat], text: remark.text }
    : props.racesWatchmaker &&
      !count && { avatar: botAvatar("watchmaker"), text: t("table.watchmaker") };
  const byBot = actor !== undefined && Boolean(state.bots[actor]);
  const retold = byBot && passes && ui.retell?.(state);
  const told = retold || ((notable || !advice) && text);
  const whose = (seat: number | null | undefined) =>
    passes && typeof seat === "number" && <b>{name(seat)} · </b>;
  const forMover = (
    <>
      {told && (
        <p class={tone}>
          {whose(actor)}
          {told}
        </p>
      )}
      {advice && (
        <p class="tip">
          {whose(mover)}
          {advice}
        </p>
      )}
      {bubble && (
        <p class="bubble">
          <Face avatar={bubble.avatar} /> <q>{bubble.text}</q>
        </p>
      )}
    </>
  );
  const forOthers = (
    <>
      {text && (
        <p class={tone}>
          {actor !== undefined && <b>{name(actor)} · </b>}
          {retold || text}
        </p>
      )}{" "}
      {passes && (
        <p class="tip">
          {t("table.toMove")} <b>{name(mover)}</b>
        </p>
      )}
    </>
  );
  const said = [told, advice, bubble ? bubble.text : ""].filter(Boolean);
  const letters = said.join("").length + LETTERS_LOST_TO_A_LINE * (said.length + Number(passes));
  const lines = { count, forMover, forOthers, letters };
  // A quick bot's moves are seen on the table. Until its turn ends, the last turn's lines stay.
  const shown = useRef(lines);
  const turnGoesOn = mover === actor && !ui.endedAGame?.(state);
  if (!byBot || !turnGoesOn || settings.value.slowBots) shown.current = lines;
  const status = notice || (finishing ? t("table.rolling") : "");
  // The same box holds letters of a size that falls with the root of their number.
  const brevity = (status.length || shown.current.letters || 1) ** -0.5;
  return (
    <div class="message" style={{ "--brevity": brevity }}>
      {flat?.edges.map((edge) => (
        <div key={edge} {...atEdge("band", { edge })} aria-hidden="true">
          <div>
            {edge === flat.place.edge
              ? status || shown.current.forMover
              : notice || shown.current.forOthers}
          </div>
        </div>
      ))}
      {!flat && !status && (
        <div key={shown.current.count} aria-hidden="true">
          {shown.current.forMover}
        </div>
      )}
      <Announcements count={count} text={spoken.filter(Boolean).join(" ")} />
      <p class={status && !flat ? "" : "unseen"} role="status">
        {status || stake}
      </p>
    </div>
  );
}

/** The first tip that fits and is unread. It counts as read once the player has moved on. */
function useTip(state: GameState, ghostIsHeld: boolean, wanted: boolean, notable: boolean) {
  const onGhosts: Tip[] = ghostIsHeld ? [{ key: "ghost.tip", text: t("ghost.tip") }] : [];
  const fitting = wanted ? [...(gameUi(state.game).tips?.(state) ?? []), ...onGhosts] : [];
  const tips = fitting.filter((tip) => !notable || tip.besideEvents);
  const key = useMemo(
    () => tips.find((tip) => !memory.value.tips.includes(tip.key))?.key,
    [state.count],
  );
  useEffect(
    () => (key ? () => memory.set({ tips: [...memory.value.tips, key] }) : undefined),
    [key],
  );
  return tips.find((tip) => tip.key === key)?.text;
}

/** Automatic moves come quickly, so each gets a new line and a screen reader misses none. */
function Announcements({ count, text }: { count: number; text: string }) {
  const log = useRef<{ id: number; count: number; text: string }[]>([]);
  const last = log.current.at(-1);
  if (last?.count === count) last.text = text;
  else {
    const id = (last?.id ?? 0) + 1;
    log.current = [...log.current, { id, count, text }].slice(-ANNOUNCEMENTS_KEPT);
  }
  return (
    <div class="unseen" role="log">
      {log.current.map((entry) => (
        <p key={entry.id}>{entry.text}</p>
      ))}
    </div>
  );
}
