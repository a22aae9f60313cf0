// The controller and the pacer, on a made-up game and fake timers.

import { signal } from "@preact/signals";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { GameState } from "#generated/contract";
import type { Engine } from "../engine/engine";
import { GameController, type GameStore } from "./controller";
import { MS, Pacer, type Surroundings } from "./pacer";
import { timers } from "./timers";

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
function table(turns: Turn[], around: Partial<Surroundings> = {}, real_dice = false) {
  const stateOf = (record: string): GameState => {
    const moves = record.split(" ").filter((move) => move && move !== "hinted");
    const turn = turns[moves.length] ?? "over";
    const seat = turn === "bot" || turn === "other" ? 1 : 0;
    return {
      id: "id",
      record,
      fingerprint: record,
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
    async ask(call: string, { record, fingerprint, move }: Record<string, string>) {
      if (call === "coaching.hint")
        return { advice: { best: "stop" }, state: stateOf(`${record} hinted`) };
      if (call === "play.open_game") return stateOf(record);
      if (call === "play.undo") return stateOf(record.replace(/ \w+$/, ""));
      const next = `${fingerprint} ${move ?? "bot"}`;
      return { preview: stateOf(next), old_end: fingerprint, new_end: next };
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
    rollsByItself: () => false,
    nearFinish: () => true,
    endedAGame: () => false,
    timeToDraw: async () => {},
    onThrow() {},
    onLanding() {},
    ...around,
  });
  return { controller, pacer, disk, stateOf, shown: () => pacer.shown.value.count };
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
  test("lands the dice at the time to draw, or at once if that is skipped", async () => {
    const timeToDraw = () => new Promise<void>((draw) => setTimeout(draw, 16));
    const patient = table(["choice", "choice"], { timeToDraw });
    const hasty = table(["choice", "choice"], { timeToDraw });
    for (const { pacer } of [patient, hasty]) pacer.play("roll");
    await after(MS.tumble);
    hasty.pacer.skip();
    await after(15);
    expect([patient.shown(), hasty.shown()]).toEqual([0, 1]);
    await after(1);
    expect(patient.shown()).toBe(1);
  });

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
    const { pacer, shown } = table(["bot", "bot", "choice"], { fastBots: () => true });
    pacer.setPaused(false);
    pacer.setPaused(true);
    await after(10_000);
    expect(shown()).toBe(0);
    pacer.setPaused(false);
    await after(MS.bot + MS.tumble);
    expect(shown()).toBe(2);
  });

  test("a roll within an attempt plays itself, and a roll with no choice stays to be read", async () => {
    const rollsByItself = ({ count, legal }: GameState) => count === 2 && legal[0] === "roll";
    const { pacer, shown } = table(["roll", "forced", "roll", "choice"], {
      ...CALM,
      rollsByItself,
    });
    pacer.play("roll");
    await after(MS.read - 1);
    expect(shown()).toBe(1);
    await after(1 + MS.beat);
    expect(shown()).toBe(3);
  });

  test("rolling for the finish never banks, goes on after a bot's turn, and ends with the game", async () => {
    const { pacer, disk } = table(["roll", "choice", "bot", "bot", "roll", "choice"]);
    pacer.rollForFinish();
    await after(10_000);
    expect([disk.record, pacer.finisher.value]).toEqual([" roll roll bot bot roll roll", null]);
  });

  test("rolling for the finish ends when another person is to move", async () => {
    const { pacer, shown } = table(["roll", "choice", "bot", "other", "roll"]);
    pacer.rollForFinish();
    await after(10_000);
    expect([shown(), pacer.finisher.value]).toEqual([3, null]);
  });

  test("rolling for the finish neither starts nor goes on where the game does not offer it", async () => {
    for (const [until, moves] of [
      [0, 0],
      [2, 2],
    ] as const) {
      const { pacer, shown } = table(Array(5).fill("roll"), {
        nearFinish: ({ count }) => count < until,
      });
      pacer.rollForFinish();
      await after(10_000);
      expect(shown()).toBe(moves);
    }
  });

  test("a tap ends rolling for the finish, unless it is half of the double tap that began it", async () => {
    const { pacer, shown } = table(Array(50).fill("choice"));
    pacer.rollForFinish();
    await after(100);
    pacer.interrupt(true);
    await after(2000);
    pacer.interrupt(true);
    const reached = shown();
    await after(10_000);
    expect(reached).toBeGreaterThan(2);
    expect(shown() - reached).toBeLessThanOrEqual(1);
  });

  test("a tap anywhere else ends rolling for the finish at once", async () => {
    const { pacer, shown } = table(Array(50).fill("choice"));
    pacer.rollForFinish();
    await after(100);
    pacer.interrupt(false);
    await after(10_000);
    expect(shown()).toBe(1);
  });

  test.each(["play", "rollForFinish"] as const)(
    "a late tap for %s does not roll the next person's turn",
    async (tap) => {
      const { pacer, shown } = table(["roll", "other", "over"]);
      for (const wait of [MS.tumble + 250, MS.handover]) {
        pacer[tap]("roll");
        await after(wait);
      }
      expect(shown()).toBe(1);
      pacer[tap]("roll");
      await after(MS.tumble);
      expect(shown()).toBe(2);
    },
  );

  test("a late tap meant to hurry a bot does not roll for the finish, and Roll is open", async () => {
    const { pacer, shown } = table(["bot", "roll", "choice"], CALM);
    pacer.setPaused(false);
    await after(MS.turn);
    pacer.rollForFinish();
    expect([shown(), pacer.finisher.value]).toEqual([1, null]);
    pacer.play("roll");
    await after(0);
    expect(shown()).toBe(2);
  });

  test("the scores of a match's game stay in view, even before a quick bot", async () => {
    const around = { ...CALM, fastBots: () => true, endedAGame: () => true };
    const { pacer, shown } = table(["bot", "choice"], around);
    pacer.setPaused(false);
    await after(MS.scores - 1);
    expect(shown()).toBe(0);
    await after(1);
    expect(shown()).toBe(1);
  });

  test("with real dice, other controls tapped at once all count, in order", async () => {
    const { pacer, disk } = table(Array(9).fill("choice"), {}, true);
    for (const face of ["7", "7", "3", "9"]) pacer.play(face, "roll");
    pacer.undo();
    pacer.undo();
    pacer.play("stop");
    await after(0);
    expect(disk.record).toBe(" 7 3 stop");
  });

  test("a waiting tap is dropped if its move is no longer open, or another tab has moved", async () => {
    const ended = table(["choice", "roll"], {}, true);
    const behind = table(Array(9).fill("choice"), {}, true);
    behind.disk.record = " 5";
    for (const { pacer } of [ended, behind]) {
      pacer.play("7", "roll");
      pacer.play("stop");
    }
    await after(0);
    expect([ended.disk.record, ended.pacer.error.value]).toEqual([" 7", undefined]);
    expect(behind.disk.record).toBe(" 5");
  });

  test("a hint asked during a move is given after it, if there is a choice then", async () => {
    for (const [next, best, record] of [
      ["choice", "stop", " roll hinted"],
      ["roll", undefined, " roll"],
    ] as const) {
      const { pacer, disk } = table(["choice", next]);
      pacer.play("roll");
      const advice = pacer.hint();
      await after(MS.tumble);
      expect([(await advice)?.best, disk.record]).toEqual([best, record]);
    }
  });

  test("undo works while the last move is on show, and the result never comes", async () => {
    const { pacer, shown } = table(["choice"], {}, true);
    const results: number[] = [];
    pacer.settled.subscribe((settled) => void (settled && results.push(shown())));
    pacer.play("7", "roll");
    await after(100);
    pacer.undo();
    await after(10_000);
    expect([shown(), results]).toEqual([0, [0, 0]]);
  });

  test("the last move stays on show, and the game is summed up even if the player leaves", async () => {
    const { pacer, disk } = table(["choice"], CALM);
    pacer.play("roll");
    await after(MS.finish - 1);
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

describe("a table that is drawn before the engine has answered", () => {
  function previewed(...given: Parameters<typeof table>) {
    const own = table(...given);
    const watching = { now: false };
    const failed = signal(false, {
      watched: () => void Object.assign(watching, { now: true }),
      unwatched: () => void Object.assign(watching, { now: false }),
    });
    const engine = { answer(_record = "") {}, refuse() {}, failed, watching };
    const opened = new Promise<GameState>((resolve, reject) => {
      engine.answer = (record = "") => resolve(own.stateOf(record));
      engine.refuse = () => reject(new Error("damaged"));
    });
    own.pacer.awaitEngine(opened, failed);
    own.pacer.setPaused(false);
    return { ...own, engine, dropped: () => own.pacer.early?.dropped.value };
  }

  test("takes one tap, keeps the die in the air, and saves before it shows", async () => {
    const { pacer, disk, engine, shown } = previewed(["choice", "choice", "choice"]);
    pacer.play("roll");
    await after(5000);
    pacer.play("stop");
    pacer.rollForFinish();
    pacer.skip();
    await after(5000);
    expect([disk.record, pacer.tumble.value?.faces]).toEqual(["", null]);
    engine.answer();
    await after(0);
    expect([disk.record, shown(), pacer.tumble.value?.faces]).toEqual([" roll", 0, [5]]);
    await after(10_000);
    expect([disk.record, shown()]).toEqual([" roll", 1]);
  });

  test("watches the engine only while a tap waits", async () => {
    const { pacer, engine } = previewed(["choice", "choice"]);
    pacer.play("stop");
    await after(0);
    expect(engine.watching.now).toBe(true);
    engine.answer();
    await after(0);
    expect(engine.watching.now).toBe(false);
  });

  test("makes no move for a player who has left", async () => {
    const { pacer, disk, engine } = previewed(["choice", "choice"]);
    pacer.play("stop");
    pacer.close();
    engine.answer();
    await after(10_000);
    expect(disk.record).toBe("");
  });

  test("queues no second entry of real dice", async () => {
    const { pacer, disk, engine } = previewed(["choice", "choice", "choice"], {}, true);
    pacer.play("5", "roll");
    pacer.play("6", "roll");
    pacer.undo();
    expect(pacer.tumble.value).toBe(null);
    engine.answer();
    await after(10_000);
    expect(disk.record).toBe(" 5");
  });

  test.each(["play", "rollForFinish"] as const)(
    "drops %s if the engine fails, and does not make it when a retry works",
    async (tap) => {
      const { pacer, disk, engine, dropped } = previewed(["choice", "choice"]);
      pacer[tap]("roll");
      engine.failed.value = true;
      await after(0);
      expect([dropped(), pacer.tumble.value, pacer.busy.value]).toEqual(["failed", null, false]);
      engine.answer();
      await after(10_000);
      expect([disk.record, dropped()]).toEqual(["", null]);
    },
  );

  test("drops the tap if the engine finds another position", async () => {
    const { pacer, disk, engine, shown, dropped } = previewed(["choice", "choice", "choice"]);
    pacer.play("roll");
    engine.answer(" stop");
    await after(10_000);
    expect([disk.record, shown(), dropped()]).toEqual(["", 1, "changed"]);
  });

  test("drops the tap if another tab has moved meanwhile, and the next clears the word", async () => {
    const { pacer, disk, engine, shown, dropped } = previewed(["choice", "choice", "choice"]);
    pacer.play("roll");
    disk.record = " stop";
    await pacer.catchUp();
    engine.answer();
    await after(10_000);
    expect([disk.record, shown(), dropped()]).toEqual([" stop", 1, "changed"]);
    pacer.play("stop");
    await after(0);
    expect([shown(), dropped()]).toEqual([2, null]);
  });

  test("takes back the word about a dropped tap when a bot moves on", async () => {
    const { pacer, disk, engine, shown, dropped } = previewed(["choice", "bot", "choice"], CALM);
    pacer.play("roll");
    disk.record = " stop";
    engine.answer();
    await after(0);
    expect([shown(), dropped()]).toEqual([1, "changed"]);
    await after(10_000);
    expect([shown(), dropped()]).toEqual([2, null]);
  });

  test("stops rolling for the finish after the roll that waits, if it is told to", async () => {
    const { pacer, disk, engine } = previewed(["choice", "choice", "choice", "over"]);
    pacer.rollForFinish();
    pacer.interrupt(true);
    expect(pacer.finisher.value).toBe(0);
    await after(MS.doubleTap);
    pacer.interrupt(true);
    engine.answer();
    await after(10_000);
    expect(disk.record).toBe(" roll");
  });

  test("moves no bot and follows no other tab until the engine has answered", async () => {
    const { pacer, disk, engine, shown } = previewed(["bot", "bot", "choice"], CALM);
    await after(10_000);
    expect([disk.record, pacer.busy.value]).toEqual(["", false]);
    disk.record = " bot";
    await pacer.catchUp();
    engine.answer();
    await after(10_000);
    expect([disk.record, shown()]).toEqual([" bot bot", 2]);
  });

  test("gives way to the error of a record that cannot be opened", async () => {
    const { pacer, disk, engine } = previewed(["choice", "choice"]);
    pacer.play("roll");
    engine.refuse();
    await after(10_000);
    expect([disk.record, pacer.gone.value]).toEqual(["", true]);
  });
});
