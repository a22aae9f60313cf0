import type { SheetChange } from "#generated/contract";
import { capitalised, dotted, seatName } from "../../../i18n/format";
import { type PlainKey, t } from "../../../i18n/sentences";
import type { Proposal } from "../../../play/correcting";
import { type SheetProps, whoseTurn } from "./words";

/** What it is about, how that stands, and how it would. */
function lineOf(change: SheetChange, given: SheetProps): [string, unknown, unknown] {
  const { kind, cell, was, becomes } = change;
  const { state, ui } = given;
  const nameOf = (seat: number): string => seatName(state.setup.seats, seat);
  const names = (seats: number[], level: PlainKey) =>
    seats.length > 1 ? t(level) : seats.map(nameOf).join();
  const figures = (about: string): [string, unknown, unknown] => [about, was[0], becomes[0]];
  switch (kind) {
    case "lead":
      return [t("sheet.change.lead"), names(was, "sheet.level"), names(becomes, "sheet.level")];
    case "winner": {
      const [before, winner] = [names(was, "sheet.draw"), names(becomes, "sheet.draw")];
      if (before) return [t("sheet.change.winner"), before, winner];
      const outcome = becomes.length > 1 ? winner : t("sheet.wins", { name: winner });
      return [t("sheet.change.ends"), "", state.scores.length > 1 ? outcome : ""];
    }
    case "next":
      return [
        t(was.length ? "sheet.change.goesOn" : "sheet.change.next"),
        "",
        whoseTurn(given, cell),
      ];
    case "turn": {
      const turn = capitalised(ui.turnName(cell, state));
      const { bonus, score } = cell;
      const total = (score ?? 0) - bonus;
      return figures(bonus ? t("sheet.change.bonus", { turn, total, bonus }) : turn);
    }
    case "total":
      return figures(dotted(nameOf(cell.seat), ui.partName(cell.part, state)));
    case "score":
    case "games":
      return figures(t(`sheet.change.${kind}`, { name: nameOf(cell.seat) }));
    default:
      return figures(t(`sheet.change.${kind}`));
  }
}

export function Changes({ proposal, ...given }: SheetProps & { proposal: Proposal }) {
  const { changes, asked, differs } = proposal.draft;
  const lines = changes.map((change) => lineOf(change, given));
  return (
    <div class="what-changes small" role="status" data-testid="what-changes">
      <h3 class="caps brass">{t("sheet.changes")}</h3>
      {lines.map(([about, was, becomes]) => (
        <p key={about}>
          <span>{about}</span>{" "}
          <span>
            {(was || was === 0) && <span class="muted">{`${was} → `}</span>}
            <b class="good">{`${becomes}`}</b>
          </span>
        </p>
      ))}
      {!lines.length && (
        <p class="muted">
          {asked
            ? t("sheet.finishFirst", { turn: whoseTurn(given, asked.cell) })
            : t(differs ? "sheet.sameScores" : "sheet.nothingYet")}
        </p>
      )}
    </div>
  );
}
