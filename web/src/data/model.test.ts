// Two devices go through random steps, beside a model of what each must still hold.

import { expect, test, vi } from "vitest";
import { backupOf, Device, day, playDaily, restore, share, veteran } from "../testing/device";
import type { Data } from "./data";
import { eraseEverything } from "./exporting";
import { editFriend, everyone } from "./friends";
import { claim, disown } from "./own-devices";
import { profileOf } from "./profile";
import { receive } from "./receiving";
import { lastImport, undoImport } from "./undo-import";
import { startUpkeep } from "./upkeep";

const SEEDS = Number(process.env.MODEL_SEEDS ?? 20);
const STEPS = 60;
const DAY_MS = 86_400_000;

/** Mulberry32. */
function seeded(seed: number) {
  let state = seed;
  const next = (): number => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (limit: number): number => Math.floor(next() * limit);
  return { next, below, pick: <Item>(items: Item[]) => items[below(items.length)] };
}

/** A game by its dice and moves, whatever id and mode it is stored under. */
function playOf(record: string): string {
  const { setup, moves } = JSON.parse(record);
  return `${setup.seed} ${moves}`;
}

/** What a device has been told is saved. */
class Owed {
  games = new Set<string>();
  codes = new Set<string>();
  ids = new Set<number>();

  add(other: Owed): void {
    for (const game of other.games) this.games.add(game);
    for (const code of other.codes) this.codes.add(code);
    for (const id of other.ids) this.ids.add(id);
  }
}

class Phone {
  readonly device = new Device();
  tabs: Data[] = [];
  owed = new Owed();
  /** What the last import brought, which undoing it may take away. */
  imported = new Owed();

  async reload(): Promise<void> {
    this.device.closeTabs();
    this.tabs = [];
    await this.openTab();
  }

  async openTab(): Promise<void> {
    const tab = this.device.openTab();
    this.tabs = [...this.tabs, tab];
    await startUpkeep(tab);
  }

  everything(): Owed {
    const all = new Owed();
    all.add(this.owed);
    all.add(this.imported);
    return all;
  }
}

async function check(phone: Phone): Promise<void> {
  const stored = phone.device.openTab();
  const records = await stored.db.all("games", ({ record }) => record);
  const results = await stored.db.all("results");
  const owed = phone.everything();
  expect(records.map(playOf), "finished games").toEqual(expect.arrayContaining([...owed.games]));
  expect(
    results.map(({ code }) => code),
    "results",
  ).toEqual(expect.arrayContaining([...owed.codes]));
  const { me, friends } = await everyone(stored);
  const devices = (person: typeof me) => person.devices.map(({ player }) => player);
  expect(devices(me), "own ids").toEqual(expect.arrayContaining([...owed.ids]));
  const known = [me, ...friends].flatMap(devices);
  expect(known, "senders").toEqual(expect.arrayContaining(results.map(({ player }) => player)));

  // A day restored from a code starts at noon, which no clock of these tests shows.
  const own = results.filter(({ player }) => devices(me).includes(player));
  const restored = records
    .map((text) => JSON.parse(text))
    .filter(({ mode, started }) => mode === "daily" && started % DAY_MS === DAY_MS / 2);
  const ownDates = own.map(({ date }) => date);
  expect(ownDates, "restored days").toEqual(
    expect.arrayContaining(restored.map(({ date }) => date)),
  );

  const derived = await stored.engine.ask("backups.derive", { records });
  const summaries = derived.flatMap(({ summary }) => summary ?? []);
  const fresh = await stored.engine.ask("history.overview", { summaries });
  const unfinished = derived.filter(({ progress }) => progress?.count).map(({ id }) => id);
  expect(await stored.db.all("unfinished", ({ id }) => id), "games to continue").toEqual(
    unfinished,
  );
  for (const tab of phone.tabs) {
    await vi.waitFor(() => expect(tab.local.overview.value, "Home").toMatchObject(fresh), {
      interval: 2,
      timeout: 20_000,
    });
  }
}

test.each([...Array(SEEDS).keys()])(
  "no history is lost and no success is false, seed %i",
  async (seed) => {
    const { below, pick, next } = seeded(seed);
    // The ids that devices draw decide some orders, so they are seeded too.
    const bytes = seeded(-seed - 1);
    vi.spyOn(crypto, "getRandomValues").mockImplementation((array) =>
      (array as Uint8Array).map(() => bytes.below(256)),
    );
    const phones = [new Phone(), new Phone()];
    const chat = (await veteran("Friend", [-2, -1, 0], 3)).messages;
    const backups: { text: string; owed: Owed }[] = [];
    for (const phone of phones) await phone.reload();

    const steps: Record<string, (phone: Phone, tab: Data) => Promise<unknown>> = {
      async play(phone, tab) {
        phone.device.today = day(-below(3));
        const date = next() < 0.7 ? phone.device.today : day(-2);
        const options = {
          date,
          style: below(3) * 6,
          moves: next() < 0.7 ? Infinity : 1 + below(3),
        };
        const before = await tab.db.get("games", `daily-clock-${date}`);
        const state = await playDaily(tab, options);
        if (state.to_move !== null || tab.db.unsaved.value) return;
        if (before?.record !== state.record) phone.owed.games.add(playOf(state.record));
        if (next() < 0.6) {
          const { me } = (await profileOf(tab)).roster;
          chat.push(await share(tab, state, pick(["A", "B"])));
          if (!phone.imported.ids.has(me) && !tab.db.unsaved.value) phone.owed.ids.add(me);
        }
      },
      async link(phone, tab) {
        const { saved, results } = await receive(tab, [pick(chat) ?? ""]);
        if (saved) for (const { code } of results) phone.owed.codes.add(code);
      },
      async claim(phone, tab) {
        const friend = pick((await everyone(tab)).friends);
        if (!friend) return;
        await claim(tab, friend.player);
        phone.imported.ids.add(friend.player);
      },
      async split(phone, tab) {
        const device = pick((await everyone(tab)).me.devices)?.player ?? 0;
        await disown(tab, device);
        for (const owed of [phone.owed, phone.imported]) owed.ids.delete(device);
      },
      async rename(phone, tab) {
        const friend = pick((await everyone(tab)).friends);
        if (!friend) return;
        const name = `Name ${below(100)}`;
        await editFriend(tab, friend.player, { type: "rename", name });
        expect((await everyone(phone.device.openTab())).friends).toContainEqual(
          expect.objectContaining({ name }),
        );
      },
      async export(phone, tab) {
        backups.push({ text: await backupOf(tab), owed: phone.everything() });
      },
      async import(phone, tab) {
        const backup = pick(backups);
        if (!backup) return;
        const { identity } = await restore(tab, backup.text, pick(["backup", "device"] as const));
        phone.owed.add(phone.imported);
        phone.imported = new Owed();
        phone.imported.add(backup.owed);
        if (identity !== "same")
          phone.imported.ids.add(JSON.parse(backup.text.split("\n")[1] ?? "").me);
      },
      async undo(phone, tab) {
        const last = await lastImport(tab);
        if (!last) return;
        await undoImport(tab, last.id);
        phone.imported = new Owed();
      },
      async erase(phone, tab) {
        await eraseEverything(tab);
        [phone.owed, phone.imported] = [new Owed(), new Owed()];
        for (const other of phone.tabs) expect(await other.db.all("games")).toEqual([]);
      },
      secondTab: (phone) => phone.openTab(),
      reload: (phone) => phone.reload(),
      async clearLocalStorage(phone) {
        for (const name of [...phone.device.storage.keys()]) phone.device.setLocal(name, null);
      },
    };
    const weighted = [
      ...Object.keys(steps),
      ..."play play play play link link link import import export claim".split(" "),
    ];

    const log: string[] = [];
    for (let count = 0; count < STEPS; count++) {
      const phone = pick(phones) as Phone;
      const name = pick(weighted) as string;
      const storageStep = !["secondTab", "reload", "clearLocalStorage"].includes(name);
      const fault =
        storageStep && next() < 0.25 ? pick(["full", "unreadable", "closed"] as const) : undefined;
      log.push(`${phones.indexOf(phone)} ${name} ${fault ?? ""}`);
      if (fault === "closed") phone.device.closeConnections();
      else phone.device.fault = fault;
      try {
        await steps[name]?.(phone, pick(phone.tabs) as Data).catch((error) => {
          if (!phone.device.fault || !["not_read", "not_saved"].includes(error.cause)) throw error;
        });
        phone.device.fault = undefined;
        // What a tab holds under the notice "Not being saved" was never claimed to last.
        if (phone.tabs.some((tab) => tab.db.unsaved.value)) await phone.reload();
        await check(phone);
      } catch (error) {
        throw new Error(`After: ${log.join(", ")}`, { cause: error });
      }
    }
  },
);
