// The moves that need no tap: a bot's, a forced one, a roll that follows, and rolls for the finish.

import { signal } from "@preact/signals";
import type { GameController } from "./controller";
import type { Outcome, Pacer } from "./pacer";
import type { Surroundings } from "./surroundings";
import { MS } from "./timers";

/** The share of their usual time that hurried moves take. */
const HURRIED = { pause: 0.3, tumble: 0.6 };

/** What automatic moves wait for. */
type Obstacle = "dialog" | "start_up";

export class AutomaticMoves {
  /** The seat that is rolling for the finish: it rolls turn after turn, and never banks. */
  readonly finisher = signal<number | null>(null);
  private readonly obstacles = new Set<Obstacle>();

  constructor(
    private readonly game: GameController,
    private readonly pacer: Pacer,
    private readonly around: Surroundings,
  ) {}

  /** Whether the next move will be made without the player. */
  comeNext(): boolean {
    const { game, finisher, around } = this;
    return game.movesByItself || finisher.peek() !== null || around.rollsByItself(game.state);
  }

  waitFor(obstacle: Obstacle, present: boolean): void {
    if (present) this.obstacles.add(obstacle);
    else this.obstacles.delete(obstacle);
    void this.playNext();
  }

  afterChange(outcome: Outcome): void {
    if (outcome !== "made" || !this.finisherGoesOn()) this.finisher.value = null;
    // Of two tabs with one game, only the focused one moves the bots.
    if (outcome === "failed" || (outcome === "caught_up" && !this.around.focused())) return;
    void this.playNext();
  }

  tumbleMilliseconds(): number {
    return MS.tumble * (this.hurried() ? HURRIED.tumble : 1);
  }

  /** The pause comes first, so that the last move can be seen. */
  private async playNext(): Promise<void> {
    const { game, pacer, finisher } = this;
    if (!this.due() || !(await pacer.pause(this.pauseMilliseconds())) || !this.due()) return;
    const finishing = finisher.peek() === game.state.to_move;
    await pacer.run(() => (finishing ? game.play("roll") : game.playOn()));
  }

  /** Rolling for the finish goes on through bots' turns, and stops at another person's. */
  private finisherGoesOn(): boolean {
    const { state } = this.game;
    const seat = this.finisher.peek();
    if (seat === null || !(state.bot_to_move || state.to_move === seat)) return false;
    return this.around.nearFinish(state, seat);
  }

  private pauseMilliseconds(): number {
    const state = this.pacer.shown.peek();
    if (this.around.endedAGame(state)) return MS.scores;
    if (this.hurried()) {
      // With reduced motion the dice do not tumble, so the pause is longer by that time.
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
