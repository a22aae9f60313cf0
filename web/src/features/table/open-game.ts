// Opens a game, and connects its controller and pacer to this browser.

import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { DailyId, GameState, NewGame, Preview } from "#generated/contract";
import { cue } from "../../browser/feedback";
import { usingKeyboard } from "../../browser/input";
import { afterFrame } from "../../browser/layout";
import { today } from "../../browser/today";
import type { Data } from "../../data/data";
import { finishGame, openRow, saveMove, storedRecord } from "../../data/games";
import { concerns } from "../../data/notices";
import { calm, settings } from "../../data/preferences";
import { openingOf, previewIn } from "../../data/previews";
import { dailyId } from "../../engine/facts";
import { Failure } from "../../engine/failure";
import { aboutGame } from "../../engine/open-games";
import { gameUi } from "../../games/registry";
import { type Controls, hasBots } from "../../games/shared/controls";
import { cueOf } from "../../games/shared/story";
import { t } from "../../i18n/sentences";
import { GameController, type GameStore } from "../../play/controller";
import { Pacer, type Surroundings } from "../../play/pacer";
import { timers } from "../../play/timers";
import type { Load } from "../../ui/loading";
import { type Services, useServices, useTask } from "../../ui/services";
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
  timeToDraw: afterFrame,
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

/** While Python starts from cached files, the table is drawn from the preview if there is one. */
async function openedSoonest(
  services: Services,
  preview: Preview | undefined,
  stored: string | null,
  answer: Promise<GameState>,
): Promise<OpenGame> {
  if (!preview || !services.engineIsNear()) return opened(services.data, await answer, stored);
  const game = opened(services.data, { ...preview, record: stored ?? "" }, stored);
  const engineFailed = computed(() => services.engineStatus.value.phase === "failed");
  game.pacer.awaitEngine(answer, engineFailed);
  return game;
}

async function resumed(services: Services, id: string): Promise<OpenGame | undefined> {
  const { data } = services;
  const row = await data.db.get("games", id);
  return row && openedSoonest(services, previewIn(row), String(row.record), openRow(data, row));
}

export function useStoredGame(id: string): Load<OpenGame> {
  const services = useServices();
  return useTask(async () => {
    const game = await resumed(services, id);
    if (!game) throw new Failure("missing");
    return game;
  }, []);
}

/** Null for a day that has not begun. */
export function useDaily(game: DailyId, date: string): Load<OpenGame | null> {
  const services = useServices();
  const current = useRef<OpenGame | null | undefined>(undefined);
  const loaded = useTask(
    async (data) => {
      // A day is begun by its first move. Until then it is dealt afresh when the date changes.
      const pacer = current.current?.pacer;
      const begun = pacer?.shown.peek().count || pacer?.early?.waiting.peek();
      if (begun && !pacer?.gone.peek()) return current.current ?? null;
      const stored = await resumed(services, dailyId(game, date));
      if (stored) return stored;
      if (date > today.peek()) return null;
      const opening = date === today.peek() ? openingOf(game, date) : undefined;
      const dealt = data.engine.ask("play.new_daily", { game, date, ...data.clock() });
      return openedSoonest(services, opening, null, dealt);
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
  const { fingerprint, game, bot_to_move } = state;
  const urge = bot_to_move ? undefined : gameUi(game).urge?.(state, settings.value);
  const agreed = useTask(
    async ({ engine }) => {
      if (!urge) return null;
      const ask = (fingerprint: string) =>
        engine.ask("coaching.is_best", { fingerprint, move: urge.move });
      return (await aboutGame(engine, state, ask)) ? fingerprint : null;
    },
    [urge && fingerprint],
  );
  return urge && agreed.value === fingerprint ? urge.text : "";
}

/** What the table has to say of itself, and not of the game. */
export function noticeOf({ early, caughtUp, shown }: Pacer): string {
  const dropped = early?.dropped.value;
  if (dropped) return t(`table.dropped.${dropped}`);
  // Real dice do not tumble, so nothing else would show that the tap was taken.
  const real = shown.value.setup.real_dice;
  if (early?.waiting.value) return t(real ? "table.waitingEntry" : "engine.starting");
  return caughtUp.value ? t("table.caughtUp") : "";
}

export function controlsOf(pacer: Pacer): Controls {
  const state = pacer.shown.value;
  const { legal, bot_to_move, to_move, count, setup } = state;
  const { fastBots } = settings.value;
  const underWay = pacer.finisher.value !== null;
  const automatic = bot_to_move || underWay;
  const tapWaits = pacer.early?.waiting.value;
  const near = !automatic && to_move !== null && SURROUNDINGS.nearFinish(state, to_move);
  return {
    offered: automatic ? [] : legal,
    busy: pacer.busy.value,
    queues: setup.real_dice && !tapWaits,
    resting: pacer.resting.value,
    automatic,
    movesByItself: automatic || state.forced_move !== null || SURROUNDINGS.rollsByItself(state),
    hasBots: hasBots(state),
    finishing: underWay ? "under_way" : near ? "offered" : null,
    tumble: pacer.tumble.value,
    fresh: pacer.fresh.value,
    fastBots,
    onMove: (move, legalAs) => pacer.play(move, legalAs),
    onUndo: count && !tapWaits ? () => pacer.undo() : undefined,
    onToggleFinishing: () => (underWay ? pacer.interrupt(true) : pacer.rollForFinish()),
    onToggleFastBots: () => settings.set({ fastBots: !fastBots }),
  };
}
