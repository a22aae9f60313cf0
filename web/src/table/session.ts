// One open game: asks the engine for a move, saves it, and only then shows it.

import { batch, signal } from "@preact/signals";
import { cue } from "../browser/feedback";
import { usingKeyboard } from "../browser/input";
import { calm, settings } from "../browser/settings";
import { ask } from "../engine/client";
import type { Advice, Table } from "../engine/types";
import { otherTabs, saveGame, storedRecord } from "../store/games";
import { gameUi } from "./game-ui";

const MS = { doubleTap: 320, tumble: 420, beat: 650, bot: 700, moment: 1300, finish: 1700 };
const HURRY = 0.3;

export const botToMove = ({ setup, to_move }: Table): boolean =>
  to_move !== null && setup.seats[to_move]?.bot !== null;

export class Session {
  readonly table;
  /** The dice in the air. Their move is already saved. */
  readonly tumbling = signal<{ faces: number[]; milliseconds: number } | null>(null);
  readonly busy = signal(false);
  readonly rollingOn = signal(false);
  /** Whether the last move has had its moment, so that the result may take the table's place. */
  readonly settled = signal(true);
  readonly caughtUp = signal(false);
  readonly error = signal<Error | undefined>(undefined);
  /** Until the first move here, the last move's moment is old news and is not played again. */
  live = false;
  private held = false;
  private closed = false;
  private endPause: (() => void) | undefined;

  /** `stored` is the record in the database, or null for a game that is not saved yet. */
  constructor(
    table: Table,
    private stored: string | null,
  ) {
    this.table = signal(table);
  }

  /** Starts following other tabs, and returns the function that closes the session. */
  attend(): () => void {
    const listening = new AbortController();
    const look = (): void => void this.catchUpIfIdle();
    otherTabs.addEventListener("message", look, listening);
    document.addEventListener("visibilitychange", look, listening);
    return () => {
      this.closed = true;
      listening.abort();
      this.skip();
    };
  }

  /** While held, as behind a dialog, bots and forced moves wait. */
  hold(held: boolean): void {
    this.held = held;
    if (!held && !this.busy.peek()) void this.carryOn();
  }

  /** Whether the player may make a move once the table is at rest. */
  offers(move: string): boolean {
    const table = this.table.value;
    return table.legal.includes(move) && !botToMove(table) && !this.rollingOn.value;
  }

  /** Whether the next move is nobody's decision: a bot's, a forced keep, or rolling on. */
  playsByItself(): boolean {
    const table = this.table.peek();
    const forced = table.legal.length === 1 && table.legal[0] !== "roll";
    return botToMove(table) || forced || this.rollingOn.peek();
  }

  play(move: string): void {
    void this.act((record) => ask("move", { record, move }), !usingKeyboard.peek());
  }

  undo(): void {
    void this.act((record) => ask("undo", { record }), false);
  }

  rollUntilChoice(): void {
    this.rollingOn.value = !this.rollingOn.peek();
    if (this.rollingOn.peek()) this.play("roll");
  }

  async hint(): Promise<Advice | undefined> {
    let given: { advice: Advice; table: Table } | undefined;
    await this.act(async (record) => {
      given = await ask("hint", { record });
      return given.table;
    }, false);
    return given?.table === this.table.peek() ? given.advice : undefined;
  }

  /** Ends the animation or wait at hand. It never makes a move for the player. */
  skip(): void {
    this.endPause?.();
  }

  private async act(step: (record: string) => Promise<Table>, tapped: boolean): Promise<void> {
    if (this.busy.peek() || this.closed) return;
    this.busy.value = true;
    this.skip();
    const doubleTapOver = new Promise((done) =>
      tapped ? setTimeout(done, MS.doubleTap) : done(0),
    );
    try {
      const next = await step(this.table.peek().record);
      if (await saveGame(next, this.stored)) {
        this.stored = next.record;
        await this.show(next);
      } else await this.catchUp();
    } catch (error) {
      this.error.value = error as Error;
      this.rollingOn.value = false;
    }
    await doubleTapOver;
    this.busy.value = false;
    if (!this.error.peek()) void this.carryOn();
  }

  private async show(next: Table): Promise<void> {
    const moved = next.count > this.table.peek().count;
    const faces = next.events.find((event) => event.type === "rolled")?.faces;
    if (moved && faces && !next.setup.real_dice && !this.closed) {
      cue("roll");
      if (!calm.peek()) {
        const milliseconds = MS.tumble * (this.hurried() ? 2 * HURRY : 1);
        this.tumbling.value = { faces, milliseconds };
        await this.pause(milliseconds);
      }
    }
    const { cues } = gameUi(next.game);
    const loudest = next.events.findLast((event) => event.type in cues);
    if (moved && loudest && !this.closed) cue(cues[loudest.type] ?? "keep");
    this.live = moved;
    batch(() => {
      this.tumbling.value = null;
      this.error.value = undefined;
      this.caughtUp.value = false;
      this.settled.value = next.to_move !== null;
      this.table.value = next;
    });
  }

  /** Makes the moves that are nobody's decision, each after a pause in which to see the last. */
  private async carryOn(): Promise<void> {
    const table = this.table.peek();
    const [only, other] = table.legal;
    const bot = botToMove(table);
    if (other && !bot) this.rollingOn.value = false;
    if (!only) {
      this.rollingOn.value = false;
      if (!this.settled.peek()) await this.pause(MS.finish);
      this.settled.value = true;
      return;
    }
    if (!bot && table.setup.seats.length > 1 && !gameUi(table.game).drags?.(table.view)) {
      this.rollingOn.value = false;
    }
    const due = (): boolean => this.playsByItself() && !this.held;
    if (!due()) return;
    const turnEnded = table.events.length > 1 || table.events[0]?.seat !== table.to_move;
    const wait = bot || turnEnded ? (turnEnded ? MS.moment : MS.bot) : MS.beat;
    const hurried = this.hurried() ? Math.min(wait, MS.bot) * HURRY : wait;
    await this.pause(hurried);
    if (this.table.peek() !== table || !due()) return;
    await this.act((record) => ask("move", { record, move: bot ? null : only }), false);
  }

  private hurried(): boolean {
    return this.rollingOn.peek() || (settings.value.fastBots && botToMove(this.table.peek()));
  }

  private pause(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      this.endPause = resolve;
      setTimeout(resolve, milliseconds);
    });
  }

  private async catchUpIfIdle(): Promise<void> {
    const record = await storedRecord(this.table.peek().id);
    if (this.busy.peek() || record === null || record === this.stored) return;
    this.busy.value = true;
    await this.catchUp().catch((error) => {
      this.error.value = error;
    });
    this.busy.value = false;
    // The other tab may have moved again meanwhile. It also plays the bots while it is in view.
    if (this.error.peek()) return;
    if (document.hasFocus()) void this.carryOn();
    await this.catchUpIfIdle();
  }

  private async catchUp(): Promise<void> {
    const record = await storedRecord(this.table.peek().id);
    if (record === null) return;
    const table = await ask("open_game", { record });
    this.stored = record;
    this.live = false;
    batch(() => {
      this.table.value = table;
      this.caughtUp.value = true;
      this.rollingOn.value = false;
    });
  }
}
