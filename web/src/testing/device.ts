// A phone for unit tests: its storage, which can be made to fail, and its tabs.

import "fake-indexeddb/auto";
import type { DailyId, GameState } from "#generated/contract";
import type { Data } from "../data/data";
import { Database } from "../data/database";
import { backupText } from "../data/exporting";
import { finishGame, openGame, saveMove } from "../data/games";
import { type Identity, Import } from "../data/importing";
import { localValues } from "../data/local-values";
import { type Notice, Notices } from "../data/notices";
import { markShared, profileOf } from "../data/profile";
import type { Engine } from "../engine/engine";
import { dailyId } from "../engine/facts";
import { pythonEngine } from "./python-engine";

export const TODAY = "2027-01-10";
export const day = (offset: number): string =>
  new Date(Date.parse(TODAY) + offset * 86_400_000).toISOString().slice(0, 10);

const devices = new Map<string, Device>();

// Faults are put in where a browser has them, below all of our code.
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...given) {
  const device = devices.get(this.name);
  device?.connections.add(this);
  const writing = given[1] === "readwrite";
  if (device?.fault === "unreadable") throw new DOMException("lost", "UnknownError");
  const made = transaction.apply(this, given);
  if (writing) device?.onWrite?.(made);
  return made;
};
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...given) {
  const request = put.apply(this, given);
  // A full disk shows only after the requests have been accepted.
  if (devices.get(this.transaction.db.name)?.fault === "full") {
    request.addEventListener("success", () => this.transaction.abort());
  }
  return request;
};

export class Device {
  readonly name = `device-${devices.size}`;
  readonly storage = new Map<string, string>();
  readonly connections = new Set<IDBDatabase>();
  /** Every call that its tabs have made. */
  readonly calls: string[] = [];
  fault: "full" | "unreadable" | undefined;
  onWrite: ((transaction: IDBTransaction) => void) | undefined;
  firstReleaseIsOpen = false;
  today = TODAY;
  private ticks = devices.size * 1000;
  private readonly listeners = new Set<{
    notice?(notice: Notice): void;
    local: [string, () => void][];
  }>();

  constructor() {
    devices.set(this.name, this);
  }

  /** Also stands for a reload, since a new tab knows only what is stored. */
  openTab(): Data {
    const own: { notice?(notice: Notice): void; local: [string, () => void][] } = { local: [] };
    this.listeners.add(own);
    const others = () => [...this.listeners].filter((tab) => tab !== own);
    const notices = new Notices({
      post(notice) {
        for (const tab of others()) queueMicrotask(() => tab.notice?.(notice));
      },
      listen(listener) {
        own.notice = listener;
      },
    });
    const engine: Engine = {
      ask: (call, args) => {
        this.calls.push(call);
        return pythonEngine.ask(call, args);
      },
    };
    return {
      engine,
      db: new Database(this.name, notices),
      local: localValues({
        get: (name) => this.storage.get(name) ?? null,
        set: (name, text) => this.setLocal(name, text, own),
        listen: (name, listener) => own.local.push([name, listener]),
      }),
      clock: () => ({
        now: Date.parse(`${this.today}T13:00Z`) + ++this.ticks * 100,
        today: this.today,
      }),
      firstReleaseIsOpen: async () => this.firstReleaseIsOpen,
      askToPersist() {},
    };
  }

  /** Writes to localStorage, and tells every tab but the writer. */
  setLocal(name: string, text: string | null, writer?: object): void {
    if (text === null) this.storage.delete(name);
    else this.storage.set(name, text);
    for (const tab of this.listeners) {
      if (tab !== writer) for (const [own, listener] of tab.local) if (own === name) listener();
    }
  }

  closeTabs(): void {
    this.listeners.clear();
  }

  /** As iOS does to an app in the background. */
  closeConnections(): void {
    for (const connection of this.connections) connection.close();
  }

  /** The object stores as they are, past all of our code. */
  async raw<Value>(
    store: string,
    use: (store: IDBObjectStore) => IDBRequest<Value>,
  ): Promise<Value> {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    // The first release names version 1, and fails on any later one.
    const db = await done(indexedDB.open(this.name, 1));
    return done(use(db.transaction(store, "readwrite").objectStore(store))).finally(() =>
      db.close(),
    );
  }
}

/** Chooses by a number: it stops once the bank has so many points, or keeps the n-th die. */
function choose({ legal, view }: GameState, style: number): string {
  const { bank } = view as { bank?: number };
  return legal.at(
    bank === undefined ? style % legal.length : bank >= 10 + style ? -1 : 0,
  ) as string;
}

/** Plays a daily on from where it stands, for some moves or to its end. */
export async function playDaily(
  tab: Data,
  { game = "clock" as DailyId, date = tab.clock().today, style = 0, moves = Infinity } = {},
): Promise<GameState> {
  const stored = await openGame(tab, dailyId(game, date));
  const state =
    stored ?? (await tab.engine.ask("play.new_daily", { daily: game, date, ...tab.clock() }));
  return playOn(tab, state, { style, moves, stored: stored?.record });
}

/** `stored` is the record that the game has in the database, if any. */
export async function playOn(
  tab: Data,
  before: GameState,
  { style = 0, moves = Infinity, stored = undefined as string | undefined },
): Promise<GameState> {
  let state = before;
  for (let made = 0; made < moves && state.to_move !== null; made++) {
    state = await tab.engine.ask("play.move", { record: state.record, move: choose(state, style) });
  }
  if (state !== before && !(await saveMove(tab, state, stored ?? null, tab.clock().now))) {
    throw new Error("another tab has moved on");
  }
  if (state.to_move === null) await finishGame(tab, state.id, state.record);
  return state;
}

/** The player's message for a finished game. */
export async function share(tab: Data, { record }: GameState, nickname = ""): Promise<string> {
  const signing = { roster: (await profileOf(tab)).roster, nickname, animal: "", site: "" };
  await markShared(tab);
  return (await tab.engine.ask("messages.game", { record, lines: [], signing })).text;
}

/** A new device that has played these days on their dates, and its messages. */
export async function veteran(nickname: string, offsets: number[], style = 0) {
  const device = new Device();
  const tab = device.openTab();
  tab.local.settings.set({ nickname });
  const messages: string[] = [];
  for (const offset of offsets) {
    device.today = day(offset);
    messages.push(await share(tab, await playDaily(tab, { style }), nickname));
  }
  device.today = TODAY;
  return { device, tab, messages, id: (await profileOf(tab)).roster.me };
}

export const backupOf = async (tab: Data): Promise<string> => (await backupText(tab)).join("");
export const sourceOf = (text: string) => ({ pieces: [text], size: text.length });

export async function restore(tab: Data, backup: string, identity: Identity = "backup") {
  const importing = new Import(tab);
  try {
    const plan = await importing.read(sourceOf(backup));
    if ((await importing.apply(identity)) !== "imported") throw new Error("the plan has changed");
    return plan;
  } finally {
    await importing.end();
  }
}

export function streakOf({ local }: Data, date = TODAY): number {
  const runs = local.overview.value.dailies.find(({ game }) => game === "clock")?.runs ?? [];
  return runs.find(({ start, until }) => start <= date && date <= until)?.length ?? 0;
}

/** The games and results as a backup lists them, without the header and the profile. */
export const gamesAndResults = async (tab: Data): Promise<string[]> =>
  (await backupOf(tab)).split("\n").slice(2);
