// Under the sheet: the turn's dice, the keys that mend them, and what would change.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TurnEditor } from "#generated/contract";
import { closeOnBack } from "../../../browser/history";
import { shieldLastTap } from "../../../browser/tap-shield";
import { type PlainKey, t } from "../../../i18n/sentences";
import { canAgree, goesOn, type Proposal } from "../../../play/correcting";
import { Changes } from "./Changes";
import { type SheetProps, whoseTurn } from "./words";

type DeskProps = SheetProps & { proposal: Proposal };
type EditorProps = SheetProps & { editor: TurnEditor; slot: number };

function prompt({ editor, slot, correction }: Proposal, closing: string): PlainKey {
  if (!editor) return "sheet.prompt.undo";
  const { entries, used, cell } = editor;
  if (slot < used) return entries[slot] === closing ? "sheet.prompt.add" : "sheet.prompt.mend";
  if (!used) return "sheet.prompt.first";
  if (entries[used] === closing) return "sheet.prompt.refused";
  return cell.key in correction.entries ? "sheet.prompt.next" : "sheet.prompt.goesOn";
}

export function Desk({ children, ...props }: DeskProps & { children: ComponentChildren }) {
  const { proposal, correcting, sheet } = props;
  const { editor, slot, correction, draft } = proposal;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const release = closeOnBack(correcting.cancel);
    const leave = ({ key }: KeyboardEvent): void => void (key === "Escape" && correcting.cancel());
    addEventListener("keydown", leave);
    return () => {
      release();
      removeEventListener("keydown", leave);
      shieldLastTap();
    };
  }, [correcting]);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [editor?.cell.key]);
  // The keys now mean something else, or have moved, so a double tap's second half must miss them.
  useLayoutEffect(shieldLastTap, [editor?.cell.key, slot === editor?.used, draft.changes.length]);
  return (
    <section class="desk open-desk stack" data-testid="correction">
      <div class="desk-head">
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {editor ? whoseTurn(props, editor.cell) : t("sheet.undo")}
          </h2>
          <p class="small muted" aria-live="polite">
            {t(prompt(proposal, sheet.closing))}
          </p>
        </div>
        {editor && <Dice {...props} {...{ editor, slot }} />}
      </div>
      {editor && <Keys {...props} {...{ editor, slot }} />}
      <Changes {...props} />
      {children}
      <div class="row desk-answers">
        <button
          type="button"
          class="button"
          data-testid="cancel-correction"
          onClick={correcting.cancel}
        >
          {t("cancel")}
        </button>
        <button
          type="button"
          class="button primary"
          data-testid="correct"
          disabled={!canAgree(proposal)}
          onClick={correcting.agree}
        >
          {t(correction.undoing ? "sheet.undoIt" : "sheet.correctIt")}
        </button>
      </div>
    </section>
  );
}

function Dice({ editor, slot, ui, sheet, correcting }: EditorProps) {
  const { entries, used } = editor;
  // The turn's end, and the place after an unfinished one, are where a die is added.
  const shown = goesOn(editor) ? [...entries.slice(0, used), sheet.closing] : entries;
  return (
    <div class="turn-dice">
      {shown.map((entry, place) => {
        const adds = entry === sheet.closing;
        const counts = place < editor.options.length;
        if (adds && !counts) return null;
        return (
          <button
            key={place}
            type="button"
            aria-label={
              adds ? t("sheet.add") : t("sheet.die", { n: place + 1, die: ui.entryName(entry) })
            }
            aria-pressed={place === slot}
            data-testid={`die-${place + 1}`}
            disabled={!counts}
            onClick={() => correcting.select(place)}
          >
            {adds ? <span class="add-die" data-text="+" /> : <ui.Entry entry={entry} />}
          </button>
        );
      })}
    </div>
  );
}

function Keys({ editor, slot, ui, sheet, correcting }: EditorProps) {
  const { entries, used, options, was } = editor;
  const now = slot < used ? entries[slot] : undefined;
  const key = (entry: string) => ({
    "aria-disabled": !options[slot]?.includes(entry),
    "data-testid": `enter-${entry}`,
    onClick: () => correcting.enter(entry),
  });
  return (
    <>
      <div class="entry-keys">
        {sheet.keys.map((entry) => (
          <button
            key={entry}
            type="button"
            class={now && entry === was[slot] ? "entered" : ""}
            aria-label={ui.entryName(entry)}
            aria-pressed={entry === now}
            {...key(entry)}
          >
            <ui.Entry entry={entry} onKey />
          </button>
        ))}
      </div>
      <div class="turn-tools">
        <button
          type="button"
          class="quiet-action"
          data-testid="enter-anew"
          onClick={correcting.enterAnew}
        >
          {t("sheet.anew")}
        </button>
        {now === undefined ? (
          <button type="button" class="button" {...key(sheet.closing)}>
            {ui.entryName(sheet.closing)}
          </button>
        ) : (
          now !== sheet.closing && (
            <button
              type="button"
              class="quiet-action"
              data-testid="remove-die"
              onClick={correcting.remove}
            >
              {t("sheet.remove")}
            </button>
          )
        )}
      </div>
    </>
  );
}
