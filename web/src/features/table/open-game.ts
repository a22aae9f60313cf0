// Opens a game, and connects its table to this browser.

import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { DailyId, GameState, NewGame, Preview } from "#generated/contract";
import { cue } from "../../browser/feedback";
import { usingKeyboard } from "../../browser/input";
import { afterFrame } from "../../browser/layout";
import { today } from "../../browser/today";
import { passOnChange } from "../../data/corrections";
import type { Data } from "../../data/data";
import { keptAhead } from "../../data/derived/ahead";
import { openingOf } from "../../data/derived/openings";
import { STAMPS_TOPIC } from "../../data/facts/facts";
import { finishGame, resumeGame, saveMove, storedRecord } from "../../data/games";
import { reducedMotion, settings } from "../../data/preferences";
import { concerns } from "../../data/store/notices";
import { noteWaitingTaps } from "../../data/waiting-taps";
import { dailyId, hasTable } from "../../engine/constants";
import { Failure } from "../../engine/failure";
import { gameUi } from "../../games/registry";
import type { Controls } from "../../games/shared/controls";
import { cueOf } from "../../games/shared/story";
import { t } from "../../i18n/sentences";
import { GameController, type GameStore } from "../../play/controller";
import type { StartingEngine } from "../../play/start-up";
import type { Surroundings } from "../../play/surroundings";
import { Table } from "../../play/table";
import type { Load } from "../../ui/loading";
import { type Services, useServices, useTask } from "../../ui/services";
import { takeRollOff } from "./begin";
import { lostTaps } from "./lost-taps";

export interface OpenGame {
  table: Table;
  /** Empty unless the game was begun just now. */
  rollOff: NewGame["roll_off"];
}

const uiOf = (state: GameState) => (hasTable(state) ? gameUi(state.game) : undefined);

const SURROUNDINGS: Surroundings = {
  reducedMotion: () => reducedMotion.peek(),
  slowBots: () => settings.value.slowBots,
  usingKeyboard: () => usingKeyboard.peek(),
  focused: () => document.hasFocus(),
  rollsByItself: (state) => uiOf(state)?.rollsByItself?.(state, settings.value) ?? false,
  nearFinish: (state, seat) =>
    !state.setup.real_dice && (uiOf(state)?.nearFinish?.(state, seat) ?? false),
  canFinish: (state) => uiOf(state)?.canFinish?.(state) ?? false,
  timeToDraw: afterFrame,
  onThrow: () => cue("roll", settings.value),
  onLanding(state) {
    const name = hasTable(state) && cueOf(gameUi(state.game), state.events, state.setup.variant);
    if (name) cue(name, settings.value);
  },
};

function opened(
  data: Data,
  state: GameState,
  stored: string | null,
  engine?: StartingEngine,
): OpenGame {
  let saves = 0;
  const store: GameStore = {
    // A read that this table's own save has overtaken would pass for another tab's move.
    async load(id) {
      const before = saves;
      const record = await storedRecord(data, id);
      return saves === before ? record : store.load(id);
    },
    save: (next, previous) => saveMove(data, next, previous, Date.now()).finally(() => saves++),
    finish(ended) {
      // The result screen asks again, and reports a failure.
      finishGame(data, ended.id).catch(() => {});
      // After Undo it may have ended before, and had a rematch.
      if (ended.setup.real_dice) void passOnChange(data, ended, ended.record);
    },
  };
  const controller = new GameController(data.engine, store, state, stored);
  return { table: new Table(controller, SURROUNDINGS, engine), rollOff: takeRollOff(state.id) };
}

/** While Python starts from cached files, the table is drawn from the preview if there is one. */
async function openedSoonest(
  services: Services,
  preview: Preview | undefined,
  stored: string | null,
  answer: Promise<GameState>,
): Promise<OpenGame> {
  if (!preview || !services.engineIsNear()) return opened(services.data, await answer, stored);
  const failed = computed(() => services.engineStatus.value.phase === "failed");
  return opened(services.data, { ...preview, record: stored ?? "" }, stored, {
    answer,
    failed,
    onWaiting: noteWaitingTaps,
    onLost(count) {
      lostTaps.value = count;
    },
  });
}

async function resumed(services: Services, id: string): Promise<OpenGame | undefined> {
  const game = await resumeGame(services.data, id);
  return game && openedSoonest(services, game.preview, game.record, game.answer);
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
      // A day is begun by its first move. Until then it is opened anew when the date changes.
      const table = current.current?.table;
      const begun = table?.pacer.shown.peek().count || table?.tapWaits;
      if (begun && !table?.pacer.gone.peek()) return current.current ?? null;
      const stored = await resumed(services, dailyId(game, date));
      if (stored) return stored;
      if (date > today.peek()) return null;
      const opening =
        date === today.peek()
          ? (openingOf(game, date) ?? (await keptAhead<Preview>(data, date, game)))
          : undefined;
      const dealt = data.engine.ask("play.new_daily", { daily: game, date, ...data.clock() });
      return openedSoonest(services, opening, null, dealt);
    },
    [today.value],
  );
  current.current = loaded.value;
  return loaded;
}

/** Shows other tabs' moves while the game is on screen, and closes the table afterwards. */
export function useFollowing(table: Table, onGone: () => void): void {
  const { pacer } = table;
  const { notices } = useServices().data.db;
  const gone = pacer.gone.value;
  useEffect(() => void (gone && onGone()), [gone]);
  useEffect(() => {
    const row = `playing/${pacer.shown.peek().id}`;
    const unsubscribe = notices.subscribe((notice) => {
      // This table's own save need not be read back.
      const own = !notice.fromOtherTab && pacer.is("saving");
      const topics = own ? [STAMPS_TOPIC] : [row, STAMPS_TOPIC];
      if (concerns(notice, topics)) void table.catchUp();
    });
    return () => {
      unsubscribe();
      pacer.end("closed");
    };
  }, []);
}

/** A message about start-up or another tab, if there is one. */
export function noticeOf({ startUp, pacer }: Table): string {
  const status = startUp?.status.value;
  const real = pacer.shown.value.setup.real_dice;
  if (status === "changed" && real) return t("table.dropped.entries", { n: startUp?.dropped ?? 0 });
  if (status === "failed" || status === "changed") return t(`table.dropped.${status}`);
  // Real dice do not tumble, so nothing else would show that the tap was taken.
  const n = startUp?.waiting.value.length ?? 0;
  if (status === "tap_waits") return real ? t("table.waitingEntry", { n }) : t("engine.starting");
  return pacer.cause.value === "other_tab" ? t("table.caughtUp") : "";
}

/** While bots play, the buttons are already those of the next person, so that they do not flicker. */
function finishingOffer(state: GameState): Controls["finishing"] {
  const { to_move, bot_to_move, setup } = state;
  if (to_move === null) return null;
  const inTurn = setup.seats.map((_, later) => (to_move + later) % setup.seats.length);
  const person = inTurn.find((seat) => !state.bots[seat] && !state.left.includes(seat));
  if (person === undefined || !SURROUNDINGS.nearFinish(state, person)) return null;
  return bot_to_move ? "after_bots" : "offered";
}

/** The getters read signals, so a change redraws only the components that use it. */
export function controlsOf(table: Table): Controls {
  const { pacer, guard, tapWaits } = table;
  const state = pacer.shown.value;
  const { legal, bot_to_move, count, setup } = state;
  const underWay = table.automatic.finisher.value !== null;
  const automatic = bot_to_move || underWay;
  const behind = tapWaits && setup.real_dice;
  return {
    offered: automatic ? [] : legal,
    get busy() {
      return pacer.busy.value;
    },
    queues: setup.real_dice,
    behind,
    get blocked() {
      return guard.blocked.value;
    },
    get unlit() {
      return guard.unlit.value;
    },
    automatic,
    movesByItself: automatic || state.forced_move !== null || SURROUNDINGS.rollsByItself(state),
    finishing: underWay ? "under_way" : finishingOffer(state),
    get tumble() {
      return pacer.tumble.value;
    },
    fresh: ["move", "final_move"].includes(pacer.cause.value),
    onMove: (move, legalAs) => table.play(move, legalAs),
    onUndo: behind || (count && !tapWaits) ? () => table.undo() : undefined,
    onToggleFinishing: () => (underWay ? table.stopRolling(true) : table.rollForFinish()),
  };
}
