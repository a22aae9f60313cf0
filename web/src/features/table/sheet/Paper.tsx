// The turns by round and player. What a correction would change is struck out beside the new.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { SheetCell } from "#generated/contract";
import { capitalised } from "../../../i18n/format";
import { language, t } from "../../../i18n/sentences";
import type { Proposal } from "../../../play/correcting";
import { Face, namedAvatarsOf } from "../../../ui/Face";
import { Name } from "../../../ui/Name";
import { rollsText, type SheetProps, whoseTurn } from "./words";

interface Square {
  cell: SheetCell;
  was?: number | null;
  /** `waits` is behind a turn that is asked about. */
  look?: "changed" | "goes" | "waits" | "asked";
  chosen?: boolean;
  takesTap?: boolean;
  /** One square is a stop for Tab, and the arrow keys lead to the others. */
  tabStop?: boolean;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

function followArrow(event: KeyboardEvent): void {
  const [down, right] = ARROWS[event.key] ?? [];
  const from = (event.target as Element).closest("td");
  if (down === undefined || right === undefined || !from) return;
  event.preventDefault();
  const rows = from.closest("table")?.rows;
  let [row, column] = [(from.parentElement as HTMLTableRowElement).rowIndex, from.cellIndex];
  while (rows?.[row] && (down || rows[row]?.cells[column])) {
    [row, column] = [row + down, column + right];
    const next = rows[row]?.cells[column]?.querySelector("button");
    next?.focus();
    if (next) break;
  }
}

/** By part, row and seat. */
function squaresOf(cells: SheetCell[], proposal: Proposal | null): Square[][][] {
  const { draft, editor, correction } = proposal ?? {};
  const squares = new Map<string, Square>(cells.map((cell) => [cell.key, { cell }]));
  for (const key of draft?.gone ?? []) {
    const square = squares.get(key) as Square;
    square.look = draft?.asked ? "waits" : "goes";
    if (!square.cell.rolls.length && square.cell.score === null) squares.delete(key);
  }
  for (const cell of draft?.cells ?? []) {
    squares.set(cell.key, { cell, was: squares.get(cell.key)?.cell.score, look: "changed" });
  }
  const parts: Square[][][] = [];
  let stop: Square | undefined;
  for (const square of squares.values()) {
    const { key, part, row, seat, rolls, score } = square.cell;
    if (key === draft?.asked?.cell.key) square.look = "asked";
    const told = square.look === "asked" || key in (correction?.entries ?? {});
    const stands = square.look !== "goes" && square.look !== "waits" && !correction?.undoing;
    square.takesTap = told || (stands && (rolls.length > 0 || score !== null));
    square.chosen = key === editor?.cell.key;
    if (square.takesTap && !stop?.chosen) stop = square;
    parts[part] ??= [];
    parts[part][row] ??= [];
    parts[part][row][seat] = square;
  }
  if (stop) stop.tabStop = true;
  return parts;
}

function Figure({ was, now }: { was: number | null | undefined; now: number | null | undefined }) {
  const differs = typeof was === "number" && was !== now;
  return (
    <span class="sheet-figure">
      {differs && <s>{was}</s>}
      {differs && <span class="unseen">→</span>}{" "}
      <b class={differs ? "serif good" : "serif"}>{now}</b>
    </span>
  );
}

function Written({ square, ...given }: SheetProps & { square: Square }) {
  const { cell, was, look = "", chosen, takesTap, tabStop } = square;
  const inside = (
    <>
      <span class="unseen">{whoseTurn(given, cell)}: </span>
      <small class={cell.mark === "lost" ? "bad" : ""}>
        {look === "asked" ? [...cell.rolls, "?"].join(" · ") : rollsText(cell)}
      </small>{" "}
      <Figure was={was} now={cell.score} />
      {look === "goes" && <span class="unseen">{t("sheet.goes")}</span>}
    </>
  );
  const common = { class: `written turn-${look}`, "data-testid": `turn-${cell.key}` };
  if (!takesTap) return <div {...common}>{inside}</div>;
  return (
    <button
      type="button"
      {...common}
      aria-current={chosen}
      tabIndex={tabStop ? 0 : -1}
      onKeyDown={followArrow}
      onClick={() => given.correcting.choose(cell.key)}
    >
      {inside}
    </button>
  );
}

/** A long game has 800 squares, so a row is drawn again only if it has changed. */
function Round({ row, squares, ...given }: SheetProps & { row: number; squares: Square[] }) {
  return useMemo(
    () => (
      <tr>
        <th scope="row" class="serif">
          {row}
        </th>
        {given.state.scores.map((_, seat) => (
          <td key={seat}>{squares[seat] && <Written {...given} square={squares[seat]} />}</td>
        ))}
      </tr>
    ),
    [JSON.stringify(squares), given.correcting, language.value],
  );
}

export function Paper({ proposal, ...given }: SheetProps & { proposal: Proposal | null }) {
  const { state, sheet, ui } = given;
  const avatars = namedAvatarsOf(state.setup.seats);
  const parts = squaresOf(sheet.cells, proposal);
  // While a turn is asked about, the later ones are not counted yet.
  const after = proposal && !proposal.draft.asked ? proposal.draft : sheet;
  const paper = useRef<HTMLDivElement>(null);
  const inView = proposal && (proposal.editor?.cell ?? proposal.draft.cells[0])?.key;
  const lastInView = useRef<string | undefined>(undefined);
  useLayoutEffect(() => paper.current?.scrollTo(0, paper.current.scrollHeight), []);
  useLayoutEffect(() => {
    lastInView.current = inView ?? lastInView.current;
    const square = paper.current?.querySelector<HTMLElement>(
      `[data-testid="turn-${lastInView.current}"]`,
    );
    if (proposal) square?.scrollIntoView({ block: "nearest", inline: "nearest" });
    else if (document.activeElement === document.body) square?.focus({ preventScroll: true });
  }, [proposal]);
  const heading = (text: string) => (
    <tr class="part-name">
      <th scope="rowgroup" colSpan={avatars.length + 1}>
        <span class="caps">{capitalised(text)}</span>
      </th>
    </tr>
  );
  const sums = (label: string, was: number[] | null | undefined, now: number[] | undefined) => (
    <tr class="sums">
      <th scope="row">
        <span aria-hidden="true" data-text="=" />
        <span class="unseen">{label}</span>
      </th>
      {avatars.map((_, seat) => (
        <td key={seat}>
          <Figure was={was?.[seat]} now={now?.[seat]} />
        </td>
      ))}
    </tr>
  );
  return (
    <div
      ref={paper}
      class={avatars.length > 3 ? "paper many-players" : "paper"}
      style={{ "--seats": avatars.length }}
    >
      <table aria-label={t("sheet.title")}>
        <thead>
          <tr>
            <td />
            {avatars.map((avatar, seat) => (
              <th key={seat} scope="col">
                <span class="player">
                  <Face avatar={avatar} />
                  <Name>{avatar.name}</Name>
                  {state.left.includes(seat) && <small>{t("sheet.mark.left")}</small>}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        {parts.map((rows, part) => (
          <tbody key={part}>
            {ui.partName(part, state) && heading(ui.partName(part, state))}
            {rows.map((squares, row) => (
              <Round key={row} {...given} {...{ row, squares }} />
            ))}
            {sheet.totals.length > 0 &&
              sums(t("sheet.total"), sheet.totals[part], after.totals[part])}
          </tbody>
        ))}
        {after.games_won && (
          <tbody>
            {heading(t("sheet.gamesWon"))}
            {sums(t("sheet.gamesWon"), sheet.games_won, after.games_won)}
          </tbody>
        )}
      </table>
    </div>
  );
}
