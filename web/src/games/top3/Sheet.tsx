// The score sheet, as on paper: attempts by player, totals and games won.

import "./sheet.css";
import { examples, type GameSheet } from "#generated/games/top3";
import { media } from "../../browser/media";
import { constants } from "../../engine/constants";
import { seatName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { nameWidth } from "../../i18n/widths";
import { Name } from "../../ui/Name";
import type { Top3State } from "./view";

const BLANK_GAMES = 4;
/** The width that the players' columns share on the smallest phone. */
const PHONE_EMS = 17;
/** A longer game continues in a column beside its start, which keeps it to one printed page. */
const ROWS_IN_A_COLUMN = 50;

const phone = media("(max-width: 36em)");

const range = (length: number): number[] => Array.from({ length }, (_, place) => place);

interface SheetProps {
  state?: Top3State;
  players: number;
}

export function Sheet({ state, players }: SheetProps) {
  const view = state?.view;
  const games: (GameSheet | undefined)[] = view?.sheet ?? range(BLANK_GAMES).map(() => undefined);
  const longest = Math.max(1, ...(view?.sheet[0]?.points.map((own) => own.length) ?? []));
  const attempts = view ? (view.attempts_each ?? longest) : (constants.numbers.GAME_ATTEMPTS ?? 0);
  const inGames = !view || view.games_won !== null;
  const line = (name: string | number, cell: (seat: number) => number | undefined, kind = "") => (
    <tr key={name} class={kind}>
      <th scope="row">{name}</th>
      {range(players).map((seat) => (
        <td key={seat}>{cell(seat)}</td>
      ))}
    </tr>
  );
  const lines = games.flatMap((own, game) => [
    ...range(attempts).map((attempt) =>
      line(
        inGames ? `${game + 1}.${attempt + 1}` : attempt + 1,
        (seat) => own?.points[seat]?.[attempt],
      ),
    ),
    line(
      inGames ? t("top3.sheet.game", { n: game + 1 }) : t("top3.sheet.total"),
      (seat) => own?.totals[seat],
      "total",
    ),
  ]);
  if (inGames)
    lines.push(line(t("top3.sheet.gamesWon"), (seat) => view?.games_won?.[seat], "total"));
  const words = state?.setup.seats.flatMap((_, seat, all) => seatName(all, seat).split(" ")) ?? [];
  const isTight = phone.value && words.some((word) => nameWidth(word) * players > PHONE_EMS);
  const columns = Math.ceil(Math.sqrt(lines.length / ROWS_IN_A_COLUMN));
  const rows = Math.ceil(lines.length / columns);
  return (
    <>
      <div class="sheet" style={{ "--columns": columns, "--rows": rows + 1 }}>
        {range(columns).map((column) => (
          <table
            key={column}
            class={players > 4 || isTight ? "upright-names" : ""}
            aria-label={t("sheet.title")}
          >
            <thead>
              <tr>
                <th scope="col">{t("top3.sheet.attempt")}</th>
                {range(players).map((seat) =>
                  state ? (
                    <th key={seat} scope="col">
                      <Name>{seatName(state.setup.seats, seat)}</Name>
                    </th>
                  ) : (
                    <td key={seat} />
                  ),
                )}
              </tr>
            </thead>
            <tbody>{lines.slice(column * rows, (column + 1) * rows)}</tbody>
          </table>
        ))}
      </div>
      <ScoringKey withJoker={view?.joker !== null} />
    </>
  );
}

function ScoringKey({ withJoker }: { withJoker: boolean }) {
  const { steps } = examples.one.view;
  const short = steps.filter(({ worth }) => worth === "points");
  const long = { from: short.length + 1, to: steps.length };
  const lines = [
    ...short.map(({ points }, step) => [
      t("top3.dice", { n: step + 1 }),
      t("unit.points", { n: points }),
    ]),
    [t("top3.sheet.key.long", long), t("top3.sheet.key.sum")],
    ...(withJoker
      ? [[t("top3.move.joker"), t("unit.points", { n: -(constants.numbers.JOKER_COST ?? 0) })]]
      : []),
  ];
  return (
    <section class="scoring-key small" aria-label={t("top3.sheet.key")}>
      {lines.map(([row, points]) => (
        <p key={row}>
          <b>{row}:</b> {points}
        </p>
      ))}
    </section>
  );
}
