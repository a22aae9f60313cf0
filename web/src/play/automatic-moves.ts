// The moves that need no tap: a bot's, a forced one, a roll that follows, and rolls for the finish.

import { signal } from "@preact/signals";
import type { GameState } from "#generated/contract";
import type { GameController } from "./controller";
import type { Outcome, Pacer } from "./pacer";
import { MS } from "./timers";

/** The share of their usual time that hurried moves take. */
const HURRIED = { pause: 0.3, tumble: 0.6 };

type Obstacle = "dialog" | "start_up";

export interface AutomaticSurroundings {
  reducedMotion(): boolean;
  fastBots(): boolean;
  /** Whether the next move is a roll that the player need not tap for. */
  rollsByItself(state: GameState): boolean;
  /** Whether a seat can roll for the finish, now or when its turn comes. */
  nearFinish(state: GameState, seat: number): boolean;
  /** Whether the last move ended one game of a match. */
  endedAGame(state: GameState): boolean;
}

export class AutomaticMoves {
  /** The seat that is rolling for the finish: it rolls turn after turn, and never banks. */
  readonly finisher = signal<number | null>(null);
  private readonly obstacles = new Set<Obstacle>();

  constructor(
    private readonly game: GameController,
    private readonly pacer: Pacer,
    private readonly around: AutomaticSurroundings,
  ) {}

  /** Whether the next move will be made without the player. */
  comeNext(): boolean {
    const { game, finisher, around } = this;
    return game.movesByItself || finisher.peek() !== null || around.rollsByItself(game.state);
  }

  /** No move is made while there is an obstacle. */
  waitFor(obstacle: Obstacle, present: boolean): void {
    if (present) this.obstacles.add(obstacle);
    else this.obstacles.delete(obstacle);
    void this.playOn();
  }

  /** Makes moves until one needs a tap, each after a pause in which to see the last. */
  async playOn(): Promise<void> {
    const { game, pacer, finisher } = this;
    while (this.due() && (await pacer.pause(this.pauseMilliseconds())) && this.due()) {
      const finishing = finisher.peek() === game.state.to_move;
      const outcome = await pacer.run(() => (finishing ? game.play("roll") : game.playOn()));
      if (outcome === "failed") return;
    }
  }

  /** Rolling for the finish goes on through the bots' turns, and ends at another person's. */
  afterChange(outcome: Outcome): void {
    const { state } = this.game;
    const seat = this.finisher.peek();
    if (seat === null) return;
    const goesOn = outcome === "made" && (state.bot_to_move || state.to_move === seat);
    if (!goesOn || !this.around.nearFinish(state, seat)) this.finisher.value = null;
  }

  tumbleMilliseconds(): number {
    return MS.tumble * (this.hurried() ? HURRIED.tumble : 1);
  }

  private pauseMilliseconds(): number {
    const state = this.pacer.shown.peek();
    if (this.around.endedAGame(state)) return MS.scores;
    if (this.hurried()) {
      // With no tumble to watch, its time goes to reading.
      return MS.bot * HURRIED.pause + (this.around.reducedMotion() ? this.tumbleMilliseconds() : 0);
    }
    const { events, to_move, bot_to_move, rolled } = state;
    if (events.length > 1 || events[0]?.seat !== to_move) return MS.turn;
    if (bot_to_move) return MS.bot;
    return rolled ? MS.read : MS.beat;
  }

  private hurried(): boolean {
    const fastBot = this.around.fastBots() && this.pacer.shown.peek().bot_to_move;
    return fastBot || this.finisher.peek() !== null;
  }

  private due(): boolean {
    const free = this.pacer.is("idle") && this.obstacles.size === 0;
    return free && this.game.state.to_move !== null && this.comeNext();
  }
}
