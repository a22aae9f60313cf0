// The moves that need no tap: a bot's, a forced one, a roll that follows, and rolls for the finish.

import { signal } from "@preact/signals";
import type { GameController } from "./controller";
import type { Outcome, Pacer } from "./pacer";
import { Quickening } from "./quickening";
import type { Surroundings } from "./surroundings";
import { BOT_MS, MS } from "./timers";

/** What automatic moves wait for. */
type Obstacle = "dialog" | "start_up" | "announcement";

export class AutomaticMoves {
  /** The seat that is rolling for the finish: it rolls turn after turn, and never banks. */
  readonly finisher = signal<number | null>(null);
  private readonly obstacles = new Set<Obstacle>();
  private quickening = new Quickening();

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

  startFinishing(seat: number): void {
    this.finisher.value = seat;
    this.quickening = new Quickening();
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
    if (this.finisher.peek() !== null) return this.quickening.tumble;
    return this.pacer.shown.peek().bot_to_move ? this.botsPace().tumble : MS.tumble;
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
    const { around, finisher } = this;
    const state = this.pacer.shown.peek();
    const tumbles = !around.reducedMotion();
    if (finisher.peek() !== null)
      return this.quickening.nextPause(around.canFinish(state), tumbles);
    const { events, to_move, bot_to_move, rolled } = state;
    const newTurn = events[0]?.seat !== to_move;
    if (!bot_to_move) return newTurn || events.length > 1 ? MS.turn : rolled ? MS.read : MS.beat;
    const bot = this.botsPace();
    // Where the dice do not tumble, a roll stays in view for that much longer.
    const roll = bot.roll + bot.die * (rolled?.length ?? 0) + (tumbles ? 0 : bot.tumble);
    return newTurn ? bot.turn : rolled ? roll : bot.other;
  }

  private botsPace() {
    return this.around.slowBots() ? BOT_MS.slow : BOT_MS.quick;
  }

  private due(): boolean {
    const free = this.pacer.is("idle") && this.obstacles.size === 0;
    return free && this.game.state.to_move !== null && this.comeNext();
  }
}
