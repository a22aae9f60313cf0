import "./seats.css";
import "./ghosts.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameState } from "#generated/contract";
import { reducedMotion } from "../../data/preferences";
import type { Ghost } from "../../games/shared/game-ui";
import { seatOnShow } from "../../games/shared/story";
import { t } from "../../i18n/sentences";
import { Face, type NamedAvatar } from "../../ui/Face";
import { Name } from "../../ui/Name";

/** As many as `count-up` in seats.css has steps, and one. */
const NUMBERS_COUNTED = 10;

/** Counts up in a pseudo-element, so that the element's text is always the true score. */
export function Score({ value, testId }: { value: number; testId?: string }) {
  const element = useRef<HTMLElement>(null);
  const previous = useRef(value);
  useLayoutEffect(() => {
    const [from, data] = [previous.current, element.current?.dataset];
    previous.current = value;
    if (!data || from >= value || reducedMotion.peek()) return;
    const reached = (_: unknown, step: number): number =>
      Math.round(from + ((value - from) * step) / (NUMBERS_COUNTED - 1));
    data.counting = Array.from({ length: NUMBERS_COUNTED }, reached).join("\n");
    return () => void delete data.counting;
  }, [value]);
  return (
    <b
      ref={element}
      class="score"
      translate={false}
      data-testid={testId}
      onAnimationEnd={({ currentTarget }) => delete currentTarget.dataset.counting}
    >
      {value}
    </b>
  );
}

export function GamesWon({ n }: { n: number | undefined }) {
  if (n === undefined) return null;
  return (
    <span class="games-won">
      <span aria-hidden="true">★{n}</span>
      <span class="unseen">, {t("table.gamesWon", { n })}</span>
    </span>
  );
}

/** The number that tells namesakes apart stays when the name is cut. */
export function SeatName({ name }: { name: string }) {
  const [, given = name, number] = name.match(/^(.*)( \(\d\))$/) ?? [];
  return (
    <span class="name">
      <Name>{given}</Name>
      {number}
    </span>
  );
}

function GhostChip({ ghost }: { ghost: Ghost }) {
  const { name, colour, scores, held_back } = ghost;
  return (
    <li
      class={held_back ? "chip ghost held-back" : "chip ghost"}
      style={{ "--seat": colour }}
      title={name}
    >
      <Face avatar={ghost} /> <span class="unseen">{t("ghost.label")}</span>{" "}
      <SeatName name={name} /> <Score value={scores.at(-1) ?? 0} />{" "}
      {held_back && (
        <small>{scores.length ? t("ghost.turn", { n: scores.length }) : t("ghost.start")}</small>
      )}
    </li>
  );
}

interface SeatsProps {
  state: GameState;
  avatars: NamedAvatar[];
  ghosts: Ghost[];
}

/** One chip a seat. With many seats on a narrow screen, only the mover's name is shown. */
export function Seats({ state, avatars, ghosts }: SeatsProps) {
  const mover = seatOnShow(state);
  const crowded = avatars.length > (state.games_won ? 2 : 3);
  const size = crowded ? "crowd" : avatars.length > 2 ? "three" : "few";
  const left = (seat: number): boolean => state.left.includes(seat);
  const oneRow = crowded && avatars.length <= 5;
  const chip = (seat: number, testId?: string) => (
    <>
      <Face avatar={avatars[seat]} /> <SeatName name={avatars[seat]?.name ?? ""} />{" "}
      <Score key={seat} value={state.scores[seat] ?? 0} testId={testId} />
      <GamesWon n={state.games_won?.[seat]} />
    </>
  );
  return (
    <div class={`seats ${size} ghosts-${ghosts.length}${oneRow ? " one-row" : ""}`}>
      {size === "crowd" && (
        <p
          class="chip current mover"
          style={{ "--seat": avatars[mover]?.colour }}
          aria-hidden="true"
        >
          {chip(mover)}
        </p>
      )}
      <ol class="chips" aria-label={t("setup.players")}>
        {avatars.map(({ colour, name }, seat) => (
          <li
            key={seat}
            class={seat === mover ? "chip current" : left(seat) ? "chip has-left" : "chip"}
            style={{ "--seat": colour }}
            title={name}
          >
            {seat === mover && avatars.length > 1 && (
              <span class="unseen">{t("table.toMove")} </span>
            )}
            {chip(seat, seat === mover ? "score" : undefined)}
            {left(seat) && <span class="unseen">. {t("table.players.has_left")}</span>}
          </li>
        ))}
        {ghosts.map((ghost, place) => (
          <GhostChip key={ghost.name + place} ghost={ghost} />
        ))}
      </ol>
    </div>
  );
}
