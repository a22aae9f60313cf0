// All that a party's result says. The screen and the picture both show these words.

import type { Chart, GameState, Party, PartyAward } from "#generated/contract";
import { gameUi } from "../../games/registry";
import type { AwardUi } from "../../games/shared/game-ui";
import { avatarsAt } from "../../games/shared/seats";
import { dotted, seatName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { plotOf } from "../post/picture/plot";

const MARKS: Record<AwardUi["mark"], string> = {
  aim: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  bolt: "M13 3 6 13h5l-1 8 8-11h-5Z",
  fall: "M4 7l6 6 3-3 7 7M20 11v6h-6",
  rise: "M4 19h5v-5h5V9h6V5",
  star: "m12 3.5 2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8Z",
  flag: "M7 21V4h12l-3 4 3 4H7",
  chain:
    "M10 14l4-4M8.5 11 6 13.5a3.2 3.2 0 0 0 4.5 4.5l2.5-2.5M11 8.5 13.5 6a3.2 3.2 0 0 1 4.5 4.5L15.5 13",
  bell: "M4 17h16c-4-3 0-13-8-13S8 14 4 17M11 20h2",
  shield: "M12 4 5 7c0 6 2 10 7 13 5-3 7-7 7-13Z",
  heart: "M12 20C-2 11 7 1 12 8c5-7 14 3 0 12",
  die: "M5 5h14v14H5ZM9 9h.1M12 12h.1M15 15h.1",
};

const namer = (state: GameState) => (seat: number) => seatName(state.setup.seats, seat);

/** What a bot did in a person's seat must not pass for theirs. */
export function seatNote({ left, bots, setup }: GameState, seat: number): string {
  if (bots[seat] && !setup.seats[seat]?.bot) return t("party.withBot");
  return left.includes(seat) ? t("party.left") : "";
}

export function headlineOf(state: GameState) {
  const { winner, left, scores, games_won } = state;
  const name = namer(state);
  if (winner === null) {
    const n = Math.max(...scores.filter((_, seat) => !left.includes(seat)));
    return { title: t("result.draw"), note: t("party.drawn", { n }) };
  }
  const how =
    left.length === scores.length - 1
      ? t("party.lastSeat")
      : (gameUi(state.game).victory?.(state, name) ??
        t(games_won ? "party.games" : "unit.points", { n: (games_won ?? scores)[winner] ?? 0 }));
  return { title: t("party.wins", { name: avatarsAt(state)[winner]?.name ?? "" }), note: how };
}

function awardOf(state: GameState, award: PartyAward) {
  const own = award.kind === "company" ? undefined : gameUi(state.game).award;
  const { mark, words } = own?.(award, state.setup.variant) ?? {
    mark: "heart",
    words: t("party.company"),
  };
  const parts = words.split(" | ");
  const [other, ...more] = award.level;
  const tie = more.length
    ? t("party.level.many", { n: award.level.length })
    : other !== undefined && t("party.level", { name: namer(state)(other) });
  const title = parts.at(award.top ? 0 : -2) ?? "";
  return { mark: MARKS[mark], title, why: dotted(parts.at(-1), tie) };
}

/** Everyone but the winner. */
export const othersOf = (state: GameState, { placings }: Party) =>
  placings
    .filter(({ seat }) => seat !== state.winner)
    .map(({ seat, score, award }) => ({
      seat,
      name: namer(state)(seat),
      score: state.games_won ? `${score} ${t("result.games", { n: score })}` : String(score),
      note: seatNote(state, seat),
      award: award && awardOf(state, award),
    }));

/** The chart as text: its title, and then a line for each seat. */
export function chartText(state: GameState, { step, panels }: Chart): string[] {
  const lines = panels.flatMap(({ lines }, place) =>
    lines.flatMap(([, ...scores], seat) => {
      const game = panels.length > 1 && t("party.game", { n: place + 1 });
      const whose = dotted(game, namer(state)(seat), seatNote(state, seat));
      return scores.length ? `${whose}: ${scores.join(", ")}` : [];
    }),
  );
  return [t(`party.chart.${step}`), ...lines];
}

export function raceOf(state: GameState, { chart, placings }: Party) {
  const order = placings.map(({ seat }) => seat);
  return chart ? { plot: plotOf(chart, order), text: chartText(state, chart) } : undefined;
}
