// The controller and the pacer, on a made-up game and fake timers.

import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { GameState } from "#generated/contract";
import type { Engine } from "../engine/engine";
import { GameController, type GameStore } from "./controller";
import { MS, Pacer, type Surroundings } from "./pacer";
import { timers } from "./timers";

type Turn = "choice" | "roll" | "forced" | "bot" | "over";
const LEGAL = {
  choice: ["roll", "stop"],
  roll: ["roll"],
  forced: ["keep"],
  bot: ["roll"],
  over: [],
};

/** A game whose n-th position is of the n-th kind. Its record is its moves. */
function table(turns: Turn[], around: Partial<Surroundings> = {}, seats = 1) {
  const stateOf = (record: string): GameState => {
    const moves = record.split(" ").filter((move) => move && move !== "hinted");
    const turn = turns[moves.length] ?? "over";
    const seat = turn === "bot" ? 1 : 0;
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
      setup: { seats: Array(seats), real_dice: false },
    } as GameState;
  };
  const engine = {
    async ask(call: string, { record, move }: { record: string; move?: string }) {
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
  const controller = new GameController(engine, store, timers, stateOf(""), "");
  const pacer = new Pacer(controller, timers, {
    calm: () => false,
    fastBots: () => false,
    usingKeyboard: () => false,
    focused: () => true,
    drags: () => false,
    onThrow() {},
    onLanding() {},
    ...around,
  });
  return { controller, pacer, disk, shown: () => pacer.shown.value.count };
}

const after = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);
const CALM = { calm: () => true };
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe("the controller", () => {
  test("keeps its state if a move cannot be saved", async () => {
    const { controller, disk } = table(["choice", "choice"]);
    disk.broken = true;
    await expect(controller.play("roll")).rejects.toThrow("broken");
    expect(controller.state.count).toBe(0);
  });

  test("takes another tab's game in place of its own move", async () => {
    const { controller, disk } = table(["choice", "choice", "choice"]);
    disk.record = " stop stop";
    expect([await controller.play("roll"), controller.state.record]).toEqual([
      "caught_up",
      " stop stop",
    ]);
    disk.record = null;
    expect([await controller.play("roll"), disk.record]).toEqual(["gone", null]);
  });

  test("gives advice only once the hint's mark is saved", async () => {
    const { controller, disk } = table(["choice", "choice"]);
    expect([(await controller.hint()).advice?.best, disk.record]).toEqual(["stop", " hinted"]);
    disk.record = " roll";
    expect(await controller.hint()).toEqual({ step: "caught_up" });
  });

  test("never decides for the player", async () => {
    const { controller } = table(["forced", "bot", "choice"]);
    for (let n = 0; n < 3; n++) await controller.playOn();
    expect(controller.state.record).toBe(" keep bot");
  });
});

describe("the pacer", () => {
  test("saves a roll first, and shows it after the tumble", async () => {
    const { pacer, disk, shown } = table(["choice", "choice"]);
    pacer.play("roll");
    await after(MS.tumble - 1);
    expect([disk.record, shown(), pacer.tumble.value?.faces]).toEqual([" roll", 0, [5]]);
    await after(1);
    expect([shown(), pacer.tumble.value, pacer.fresh.value]).toEqual([1, null, true]);
  });

  test("a tap skips the tumble, and makes no move", async () => {
    const { pacer, shown } = table(["choice", "choice", "choice"]);
    pacer.play("roll");
    await after(0);
    pacer.skip();
    await after(0);
    expect(shown()).toBe(1);
    await after(10_000);
    expect(shown()).toBe(1);
  });

  test.each([
    [false, MS.doubleTap - 1, 1],
    [false, MS.doubleTap, 2],
    [true, 0, 2],
  ])(
    "a double tap is one move: by keyboard %s, %i ms apart, gives %i",
    async (keyboard, gap, moves) => {
      const { pacer, shown } = table(["choice", "choice", "choice"], {
        ...CALM,
        usingKeyboard: () => keyboard,
      });
      pacer.play("roll");
      await after(gap);
      pacer.play("roll");
      await after(1000);
      expect(shown()).toBe(moves);
    },
  );

  test("a forced move plays itself after a beat, and a choice or a roll waits", async () => {
    for (const last of ["choice", "roll"] as const) {
      const { pacer, shown } = table(["forced", last], CALM);
      pacer.setPaused(false);
      await after(MS.beat - 1);
      expect(shown()).toBe(0);
      await after(10_000);
      expect(shown()).toBe(1);
    }
  });

  test("bots wait behind a dialog, and hurry when told to", async () => {
    const { pacer, shown } = table(["bot", "bot", "choice"], { ...CALM, fastBots: () => true });
    pacer.setPaused(false);
    pacer.setPaused(true);
    await after(10_000);
    expect(shown()).toBe(0);
    pacer.setPaused(false);
    await after(MS.bot);
    expect(shown()).toBe(2);
  });

  test("rolling on ends at a choice, or when it is interrupted", async () => {
    const { pacer, shown } = table(["roll", "roll", "roll", "roll", "choice"], CALM);
    pacer.toggleRollingOn();
    await after(0);
    pacer.toggleRollingOn();
    await after(10_000);
    expect(shown()).toBe(1);
    pacer.toggleRollingOn();
    await after(10_000);
    expect([shown(), pacer.rollingOn.value]).toEqual([4, false]);
  });

  test("the last move stays on show, and the game is summed up even if the player leaves", async () => {
    const { pacer, disk } = table(["choice"], CALM);
    pacer.play("roll");
    await after(MS.doubleTap + MS.finish - 1);
    expect([pacer.settled.value, disk.finished]).toEqual([false, 1]);
    await after(1);
    expect(pacer.settled.value).toBe(true);
  });

  test("a closed table makes no more moves and no sound", async () => {
    const onLanding = vi.fn();
    const { pacer, disk } = table(["choice", "bot", "bot"], { onLanding });
    pacer.play("roll");
    await after(0);
    pacer.close();
    await after(10_000);
    expect([disk.record, onLanding.mock.calls]).toEqual([" roll", []]);
  });

  test("catches up with a change that came during its own move", async () => {
    const { pacer, disk, shown } = table(["choice", "choice", "choice"]);
    pacer.play("roll");
    await after(0);
    disk.record = " roll stop";
    await pacer.catchUp();
    await after(MS.tumble);
    expect([shown(), pacer.caughtUp.value, pacer.fresh.value]).toEqual([2, true, false]);
  });

  test("only the focused tab moves the bots after catching up", async () => {
    for (const focused of [true, false]) {
      const { pacer, disk, shown } = table(["choice", "bot", "choice"], { focused: () => focused });
      disk.record = " stop";
      await pacer.catchUp();
      await after(10_000);
      expect(shown()).toBe(focused ? 2 : 1);
    }
  });

  test("an error stops the bots, and the next good move clears it", async () => {
    const { pacer, disk, shown } = table(["bot", "choice"], CALM);
    disk.broken = true;
    pacer.setPaused(false);
    await after(10_000);
    expect([shown(), pacer.error.value?.message]).toEqual([0, "broken"]);
    disk.broken = false;
    pacer.setPaused(false);
    await after(10_000);
    expect([shown(), pacer.error.value]).toEqual([1, undefined]);
  });
});
