import "./plaques.css";
import { useMemo } from "preact/hooks";
import type { GameState } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { seatOnShow } from "../../games/shared/story";
import { t } from "../../i18n/sentences";
import { Face, type NamedAvatar } from "../../ui/Face";
import { atEdge } from "./at-edge";
import type { Flat } from "./flat";
import type { Place } from "./places";
import { GamesWon, Score, SeatName } from "./Seats";

interface PlaqueProps {
  avatar: NamedAvatar;
  place: Place;
  score: number;
  gamesWon: number | undefined;
  moves: boolean;
  left: boolean;
  /** The names of its unlit buttons. It has none while the real ones lie on it. */
  buttons: string[];
  /** When its turn comes. */
  note: string;
}

/** A roll changes nothing on a plaque, so it is drawn again only when one of its values does. */
function Plaque(props: PlaqueProps) {
  const { avatar, place, score, gamesWon, moves, left, buttons, note } = props;
  const draw = () => (
    <li {...atEdge("seat-place", place)} data-testid="plaque" data-idle={!moves || undefined}>
      <div
        class={moves ? "plaque at-turn" : left ? "plaque vacated" : "plaque"}
        style={{ "--seat": avatar.colour }}
      >
        {moves && <span class="unseen">{t("table.toMove")} </span>}
        <p class="sitter">
          <Face avatar={avatar} /> <SeatName name={avatar.name} />{" "}
          <Score value={score} testId={moves ? "score" : undefined} />
          <GamesWon n={gamesWon} />
        </p>
        <p class="idle-moves" aria-hidden={!left}>
          {buttons.map((name, nth) => (
            <span key={name}>
              {name} {nth === buttons.length - 1 && <small>{note}</small>}
            </span>
          ))}
        </p>
      </div>
    </li>
  );
  return useMemo(draw, [JSON.stringify(props), t("table.toMove")]);
}

interface PlaquesProps {
  state: GameState;
  avatars: NamedAvatar[];
  flat: Flat;
}

export function Plaques({ state, avatars, flat }: PlaquesProps) {
  const order = [state.to_move, ...state.waiting];
  const names = gameUi(state.game).moveNames?.(state) ?? [""];
  const noteFor = (seat: number): string => {
    const wait = order.indexOf(seat);
    if (wait < 1) return "";
    if (wait === 1 && !state.bots[seat]) return t("table.flat.next");
    return t("table.flat.after", { name: avatars[order[wait - 1] ?? 0]?.name ?? "" });
  };
  const buttonsOf = (seat: number): string[] => {
    if (state.left.includes(seat)) return [t("table.flat.left")];
    if (seat === flat.faced) return [];
    return state.bots[seat]
      ? [t(seat === state.to_move ? "table.flat.plays" : "table.flat.bot")]
      : names;
  };
  return (
    <ol class="plaques" aria-label={t("setup.players")}>
      {avatars.map((avatar, seat) => (
        <Plaque
          key={seat}
          avatar={avatar}
          place={flat.places[seat] as Place}
          score={state.scores[seat] ?? 0}
          gamesWon={state.games_won?.[seat]}
          moves={seat === seatOnShow(state)}
          left={state.left.includes(seat)}
          buttons={buttonsOf(seat)}
          note={noteFor(seat)}
        />
      ))}
    </ol>
  );
}
