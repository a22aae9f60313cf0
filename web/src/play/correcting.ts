// A correction in the making. The engine settles it, and nothing is saved until it is agreed to.

import { signal } from "@preact/signals";
import type { Correction, GameState, SheetCell, SheetDraft, TurnEditor } from "#generated/contract";
import type { Engine } from "../engine/engine";

export interface Proposal {
  correction: Correction;
  /** The turns that were entered only because the engine asked how they went. */
  answers: SheetCell[];
  draft: SheetDraft;
  /** The turn on the keys, and the place in it that the next key fills. */
  editor: TurnEditor | null;
  slot: number;
}

type Step = (now: Proposal | null) => Promise<Proposal | null> | Proposal | null;

const NOTHING: Correction = { undoing: false, entries: {} };

export const goesOn = ({ options, used }: TurnEditor): boolean => options.length > used;

export const canAgree = ({ draft, correction }: Proposal): boolean =>
  !draft.asked && (draft.differs || correction.undoing);

const isLater = (cell: SheetCell, than: SheetCell): boolean =>
  (cell.part - than.part || cell.row - than.row || cell.seat - than.seat) > 0;

/** Taps are taken in order, each once the engine has answered the one before. */
export class Correcting {
  readonly proposal = signal<Proposal | null>(null);
  readonly error = signal<Error | undefined>(undefined);
  private latest: Promise<unknown> = Promise.resolve();
  private agreed = false;

  /** `save` is given the corrected game, which is to take the place of `record`. */
  constructor(
    private readonly engine: Engine,
    private readonly record: string,
    private readonly closing: string,
    private readonly save: (state: GameState, correction: Correction) => Promise<void>,
  ) {}

  readonly choose = (key: string) =>
    this.take(async (now) => {
      const { correction = NOTHING, answers = [] } = now ?? {};
      const draft = await this.draft(correction, key);
      const editor = draft.chosen;
      if (!editor) return now;
      const slot = key === draft.asked?.cell.key ? editor.used : this.lastDie(editor);
      return { correction, answers, draft, editor, slot };
    });

  readonly select = (slot: number) => this.take((now) => now && { ...now, slot });

  /** Mends the selected die, or adds one before the turn's end. */
  readonly enter = (entry: string) =>
    this.edit(({ entries, used, options }, slot) => {
      if (!options[slot]?.includes(entry)) return undefined;
      const rest = slot < used ? entries.slice(slot + Number(entries[slot] !== this.closing)) : [];
      return [...entries.slice(0, slot), entry, ...rest];
    });

  readonly remove = () => this.edit(({ entries }, slot) => entries.filter((_, n) => n !== slot));

  readonly enterAnew = () => this.edit(() => []);

  readonly undo = () =>
    this.take(async () => {
      const correction = { ...NOTHING, undoing: true };
      const draft = await this.draft(correction, null);
      return { correction, answers: [], draft, editor: draft.asked, slot: draft.asked?.used ?? 0 };
    });

  readonly cancel = () => this.take(() => null);

  /** Only what was on show at the tap is saved, and only once. */
  readonly agree = () => {
    const seen = this.proposal.peek();
    return this.take(async (now) => {
      if (!now || now.draft !== seen?.draft || !canAgree(now)) return now;
      const { correction } = now;
      const state = await this.engine.ask("sheets.correct", { record: this.record, correction });
      await this.save(state, correction);
      this.agreed = true;
      return now;
    });
  };

  private edit(change: (editor: TurnEditor, slot: number) => string[] | undefined) {
    return this.take(async (now) => {
      const entered = now?.editor && change(now.editor, now.slot);
      if (!now?.editor || !entered) return now;
      const { cell } = now.editor;
      const entries = { ...now.correction.entries, [cell.key]: entered };
      // An answer was given for the score as it then stood.
      for (const own of now.answers) if (isLater(own, cell)) delete entries[own.key];
      const answers = now.answers.filter((own) => !isLater(own, cell));
      const correction = { ...now.correction, entries };
      const draft = await this.draft(correction, cell.key);
      const editor = draft.asked ?? (draft.chosen as TurnEditor);
      if (!(editor.cell.key in entries)) answers.push(editor.cell);
      // In the turn under way, a die that was mended stays selected.
      const mended = goesOn(now.editor) && now.slot < Math.min(now.editor.used, editor.used);
      const asksForMore = draft.asked || (goesOn(editor) && !mended);
      const slot = asksForMore ? editor.used : Math.min(now.slot, this.lastDie(editor));
      return { correction, answers, draft, editor, slot };
    });
  }

  private lastDie({ entries, used }: TurnEditor): number {
    return Math.max(0, used - (entries[used - 1] === this.closing ? 2 : 1));
  }

  private draft(correction: Correction, chosen: string | null): Promise<SheetDraft> {
    return this.engine.ask("sheets.draft", { record: this.record, correction, chosen });
  }

  private take(step: Step): Promise<unknown> {
    this.latest = this.latest
      .then(async () => {
        if (this.agreed) return;
        this.proposal.value = await step(this.proposal.peek());
        this.error.value = undefined;
      })
      .catch((error) => {
        this.error.value = error;
      });
    return this.latest;
  }
}
