// One open game. It asks the engine for a step and saves it, and only then changes its state.

import type { Advice, GameState, SeatOffer } from "#generated/contract";
import type { Engine } from "../engine/engine";

export interface GameStore {
  /** The stored record, or null if there is none. */
  load(id: string): Promise<string | null>;
  /** False, and nothing is saved, if the stored record is no longer `previous`. */
  save(state: GameState, previous: string | null): Promise<boolean>;
  /** Stores the summary of a game that is over. */
  finish(state: GameState): void;
}

/**
 * `made`: the step was saved. `replaced`: so was a changed record. `caught_up`: another tab had
 * moved on, and the state is now that tab's. `gone`: the game was erased or discarded. `same`:
 * there was nothing new.
 */
export type Step = "made" | "replaced" | "caught_up" | "gone" | "same";

/** The bot that takes a seat, or null if the seat is left empty. */
export type Taker = SeatOffer["bots"][number] | null;

const position = ({ count, legal, view }: GameState): string =>
  JSON.stringify([count, legal, view]);

export class GameController {
  /** `stored` is the record in the store, or null for a game that is not saved yet. */
  constructor(
    private readonly engine: Engine,
    private readonly store: GameStore,
    public state: GameState,
    private stored: string | null,
  ) {}

  /** Whether the next move is nobody's decision: a bot's, or a forced one. */
  get movesByItself(): boolean {
    return this.state.bot_to_move || this.state.forced_move !== null;
  }

  /** Replaces a preview with the engine's state. False if they show different positions. */
  confirm(state: GameState): boolean {
    const same = position(state) === position(this.state);
    this.state = state;
    return same;
  }

  async play(move: string): Promise<Step> {
    return this.save(await this.engine.ask("play.move", { record: this.state.record, move }));
  }

  /** Makes the bot's move, or the only one that there is. */
  async playOn(): Promise<Step> {
    const { bot_to_move, legal, record } = this.state;
    if (bot_to_move) return this.save(await this.engine.ask("play.bot_move", { record }));
    const [only, other] = legal;
    return only && !other ? this.play(only) : "same";
  }

  async depart(seat: number, bot: Taker): Promise<Step> {
    const { record } = this.state;
    return this.save(await this.engine.ask("seats.depart", { record, seat, bot }));
  }

  async undo(): Promise<Step> {
    return this.save(await this.engine.ask("play.undo", { record: this.state.record }));
  }

  async replace(next: GameState): Promise<Step> {
    const step = await this.save(next);
    return step === "made" ? "replaced" : step;
  }

  /** The advice is given only once the game is saved as hinted. */
  async hint(): Promise<{ step: Step; advice?: Advice }> {
    const { advice, state } = await this.engine.ask("coaching.hint", { record: this.state.record });
    const step = await this.save(state);
    return step === "made" ? { step, advice } : { step };
  }

  async isBehind(): Promise<boolean> {
    return (await this.store.load(this.state.id)) !== this.stored;
  }

  async catchUp(): Promise<Step> {
    const record = await this.store.load(this.state.id);
    if (record === this.stored) return "same";
    if (record === null) return "gone";
    this.state = await this.engine.ask("play.open_game", { record });
    this.stored = record;
    return "caught_up";
  }

  private async save(next: GameState): Promise<Step> {
    if (!(await this.store.save(next, this.stored))) return this.catchUp();
    this.state = next;
    this.stored = next.record;
    if (next.to_move === null) this.store.finish(next);
    return "made";
  }
}
