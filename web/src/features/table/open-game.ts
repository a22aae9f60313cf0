// Opens a game, and connects its controller and pacer to this browser.

import { useEffect, useRef } from "preact/hooks";
import type { DailyGameId, GameState, NewGame } from "#generated/contract";
import { cue } from "../../browser/feedback";
import { usingKeyboard } from "../../browser/input";
import { today } from "../../browser/today";
import type { Data } from "../../data/data";
import { finishGame, openGame, saveMove, storedRecord } from "../../data/games";
import { concerns } from "../../data/notices";
import { calm, settings } from "../../data/preferences";
import { dailyId } from "../../engine/facts";
import { Failure } from "../../engine/failure";
import { gameUi } from "../../games/registry";
import type { Controls } from "../../games/shared/controls";
import { cueOf } from "../../games/shared/story";
import { GameController, type GameStore } from "../../play/controller";
import { Pacer, type Surroundings } from "../../play/pacer";
import { timers } from "../../play/timers";
import type { Load } from "../../ui/loading";
import { useServices, useTask } from "../../ui/services";
import { takeRollOff } from "./begin";

export interface OpenGame {
  pacer: Pacer;
  /** Only of a game that was begun just now. */
  rollOff: NewGame["roll_off"];
}

const SURROUNDINGS: Surroundings = {
  calm: () => calm.peek(),
  fastBots: () => settings.value.fastBots,
  usingKeyboard: () => usingKeyboard.peek(),
  focused: () => document.hasFocus(),
  rollsByItself: (state) => gameUi(state.game).rollsByItself?.(state, settings.value) ?? false,
  nearFinish: (state, seat) =>
    !state.setup.real_dice && (gameUi(state.game).nearFinish?.(state, seat) ?? false),
  endedAGame: (state) => gameUi(state.game).endedAGame?.(state) ?? false,
  onThrow: () => cue("roll", settings.value),
  onLanding({ game, events }) {
    const name = cueOf(gameUi(game), events);
    if (name) cue(name, settings.value);
  },
};

function opened(data: Data, state: GameState, stored: string | null): OpenGame {
  const store: GameStore = {
    load: (id) => storedRecord(data, id),
    save: (next, previous, now) => saveMove(data, next, previous, now),
    // The result screen asks again, and reports a failure.
    finish: ({ id, record }) => void finishGame(data, id, record).catch(() => {}),
  };
  const controller = new GameController(data.engine, store, timers, state, stored);
  return { pacer: new Pacer(controller, timers, SURROUNDINGS), rollOff: takeRollOff(state.id) };
}

export const useStoredGame = (id: string): Load<OpenGame> =>
  useTask(async (data) => {
    const state = await openGame(data, id);
    if (!state) throw new Failure("missing");
    return opened(data, state, state.record);
  }, []);

/** Null for a day that has not begun. */
export function useDaily(game: DailyGameId, date: string): Load<OpenGame | null> {
  const current = useRef<OpenGame | null | undefined>(undefined);
  const loaded = useTask(
    async (data) => {
      // A day is begun by its first move. Until then it is dealt afresh when the date changes.
      const pacer = current.current?.pacer;
      if (pacer?.shown.peek().count && !pacer.gone.peek()) return current.current ?? null;
      const stored = await openGame(data, dailyId(game, date));
      if (stored) return opened(data, stored, stored.record);
      if (date > today.peek()) return null;
      const state = await data.engine.ask("play.new_daily", { game, date, ...data.clock() });
      return opened(data, state, null);
    },
    [today.value],
  );
  current.current = loaded.value;
  return loaded;
}

/** Follows the stored game for as long as it is on screen. */
export function useFollowing(pacer: Pacer, onGone: () => void): void {
  const { notices } = useServices().data.db;
  const gone = pacer.gone.value;
  useEffect(() => void (gone && onGone()), [gone]);
  useEffect(() => {
    const topic = `games/${pacer.shown.peek().id}`;
    const unsubscribe = notices.subscribe((notice) => {
      if (concerns(notice, [topic])) void pacer.catchUp();
    });
    return () => {
      unsubscribe();
      pacer.close();
    };
  }, []);
}

/** The game's word that urges a move, once the solver has agreed with it. */
export function useUrging(state: GameState): string {
  const { record, game, bot_to_move } = state;
  const urge = bot_to_move ? undefined : gameUi(game).urge?.(state, settings.value);
  const agreed = useTask(
    async ({ engine }) =>
      urge && (await engine.ask("coaching.is_best", { record, move: urge.move })) ? record : null,
    [urge && record],
  );
  return urge && agreed.value === record ? urge.text : "";
}

export function controlsOf(pacer: Pacer): Controls {
  const state = pacer.shown.value;
  const { legal, bot_to_move, to_move, count, setup } = state;
  const { fastBots } = settings.value;
  const underWay = pacer.finisher.value !== null;
  const automatic = bot_to_move || underWay;
  const near = !automatic && to_move !== null && SURROUNDINGS.nearFinish(state, to_move);
  return {
    offered: automatic ? [] : legal,
    busy: pacer.busy.value,
    queues: setup.real_dice,
    resting: pacer.resting.value,
    automatic,
    movesByItself: automatic || state.forced_move !== null || SURROUNDINGS.rollsByItself(state),
    hasBots: setup.seats.some((seat) => seat.bot),
    finishing: underWay ? "under_way" : near ? "offered" : null,
    tumble: pacer.tumble.value,
    fresh: pacer.fresh.value,
    fastBots,
    onMove: (move, legalAs) => pacer.play(move, legalAs),
    onUndo: count ? () => pacer.undo() : undefined,
    onToggleFinishing: () => (underWay ? pacer.interrupt(true) : pacer.rollForFinish()),
    onToggleFastBots: () => settings.set({ fastBots: !fastBots }),
  };
}
