// A table with a made-up game, for tests on fake timers.

import { afterEach, beforeEach, vi } from "vitest";
import type { GameState } from "#generated/contract";
import type { Engine } from "../engine/engine";
import { GameController, type GameStore } from "../play/controller";
import type { StartingEngine } from "../play/start-up";
import type { Surroundings } from "../play/surroundings";
import { Table } from "../play/table";

type Turn = "choice" | "roll" | "forced" | "bot" | "other" | "over";
const LEGAL = {
  choice: ["roll", "stop"],
  roll: ["roll"],
  forced: ["keep"],
  bot: ["roll"],
  other: ["roll"],
  over: [],
};

/** A game whose n-th position is of the n-th kind. Its record is its moves. */
export function playing(
  turns: Turn[],
  around: Partial<Surroundings> = {},
  real_dice = false,
  starting?: StartingEngine,
) {
  const stateOf = (record: string): GameState => {
    const moves = record.split(" ").filter((move) => move && move !== "hinted");
    const turn = turns[moves.length] ?? "over";
    const seat = turn === "bot" || turn === "other" ? 1 : 0;
    return {
      id: "id",
      record,
      count: moves.length,
      legal: LEGAL[turn],
      to_move: turn === "over" ? null : seat,
      bot_to_move: turn === "bot",
      forced_move: turn === "forced" ? "keep" : null,
      rolled: moves.at(-1) === "roll" ? [5] : null,
      events: [{ type: "rolled", seat }],
      setup: { real_dice },
    } as GameState;
  };
  const engine = {
    async ask(call: string, { record, move }: Record<string, string>) {
      if (call === "coaching.hint")
        return { advice: { best: "stop" }, state: stateOf(`${record} hinted`) };
      if (call === "play.open_game") return stateOf(record);
      if (call === "play.undo") return stateOf(record.replace(/ \w+$/, ""));
      return stateOf(`${record} ${move ?? "bot"}`);
    },
  } as Engine;
  const disk = { record: "" as string | null, finished: 0, broken: false };
  const store: GameStore = {
    load: async () => disk.record,
    async save(state, previous) {
      if (disk.broken) throw new Error("broken");
      if (previous !== disk.record) return false;
      disk.record = state.record;
      return true;
    },
    finish: () => void disk.finished++,
  };
  const controller = new GameController(engine, store, stateOf(""), "");
  const surroundings: Surroundings = {
    reducedMotion: () => false,
    slowBots: () => false,
    usingKeyboard: () => false,
    focused: () => true,
    rollsByItself: () => false,
    nearFinish: () => true,
    canFinish: () => true,
    timeToDraw: async () => {},
    onThrow() {},
    onLanding() {},
    ...around,
  };
  const table = new Table(controller, surroundings, starting);
  const { pacer, automatic } = table;
  return {
    controller,
    table,
    pacer,
    automatic,
    disk,
    stateOf,
    shown: () => pacer.shown.value.count,
  };
}

export const after = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);
export const CALM = { reducedMotion: () => true };
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
