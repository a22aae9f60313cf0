// Phones go through random steps and storage faults, beside a model of what each must still hold.
//
// Taking back must leave no trace, and the order of receiving must not matter. `MODEL_SEEDS=200`
// runs more of them.

import { expect, test, vi } from "vitest";
import { day } from "../testing/device";
import { forged } from "../testing/forging";
import { Phone } from "../testing/phone";
import { RELEASES, storedBy } from "../testing/releases";
import { known } from "./derived/known";
import { allReceipts, takeBack } from "./facts/receipts";
import { choose } from "./groups";
import { everyone, say } from "./people";
import { eraseEverything } from "./transfer/exporting";
import { dropVersion1 } from "./transfer/migration";
import { readLink } from "./transfer/reading";

const SEEDS = [...Array(Number(process.env.MODEL_SEEDS ?? 9)).keys()];
const STEPS = 40;
const DAYS = [0, -1, -2].map(day);

/** Mulberry32. The ids that devices draw decide some orders, so they are seeded too. */
function seeded(seed: number) {
  let state = seed;
  const below = (limit: number): number => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % limit;
  };
  vi.spyOn(crypto, "getRandomValues").mockImplementation((array) =>
    (array as Uint8Array).map(() => below(256)),
  );
  const pick = <Item>(items: Item[]): Item | undefined => items[below(items.length || 1)];
  const shuffled = <Item>(items: Item[]): Item[] =>
    items
      .map((item) => ({ item, place: below(1e6) }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  return { below, pick, shuffled };
}

/** Links under these ids, some hinted, with postscripts that merge any two of them. */
const strangersLinks = (ids: number[]): string[] =>
  forged(`*(
    daily_code("clock", date, "beginner", player=one, nickname=f"S{one % 3}", hinted=one % 2 == 0)
    + write_postscript(Postscript([Someone([one, other])]))
    for one, other, date in zip(${JSON.stringify(ids)}, ${JSON.stringify([...ids.slice(1), ids[0]])}, ${JSON.stringify([...DAYS, ...DAYS])})
  )`).split(" ");

/** All that the player can see of their history and their friends. */
const seen = async (phone: Phone) => ({
  records: await phone.records(),
  unfinished: await phone.unfinished(),
  streak: await phone.streak(),
  friends: await phone.friends(),
  groups: await phone.groups(),
  chosen: await phone.chosen(),
  tables: await Promise.all(DAYS.map((date) => phone.table(date))),
  series: (await phone.series()).map(({ first, stage, wins }) => [first, stage, wins]).sort(),
});

test.each(SEEDS)("nothing is lost, taken or left behind, seed %i", async (seed) => {
  const { below, pick } = seeded(seed);
  const release = RELEASES[seed % 3];
  const phones = [
    new Phone("A", release ? await storedBy(`stored-${release}`) : undefined),
    new Phone("B"),
  ];
  const [first, second] = phones as [Phone, Phone];
  // The migration's first try ends somewhere on its way.
  await Promise.race([first.device.killAfter(below(40)), dropVersion1(first.tab)]);
  const chat = [...(await Phone.veteran("Friend", [-2, -1, 0], 3)).messages];
  chat.push(...strangersLinks([await first.reload().id(), await second.id(), 11, 12, 13]));
  const backups: string[] = [];
  /** The moves of the games that each phone has finished, and was told are saved. */
  const owed = new Map(phones.map((phone) => [phone, new Set<string>()]));

  /** Half of the time it is taken back at once, and must then leave no trace. */
  const receiving = async (phone: Phone, arrive: () => Promise<{ receipt: string | null }>) => {
    const before = [await phone.backup(), await seen(phone)];
    const { receipt } = await arrive();
    if (!receipt || below(2)) return;
    await takeBack(phone.tab, receipt);
    expect([await phone.backup(), await seen(phone)]).toEqual(before);
  };
  const friendOf = async ({ tab }: Phone) => pick((await everyone(tab)).friends);
  const steps: Record<string, (phone: Phone) => Promise<unknown>> = {
    async play(phone) {
      phone.device.today = day(-below(3));
      const date = day(-below(3));
      const how = { style: below(12), moves: below(2) ? below(6) + 1 : Infinity, hint: !below(6) };
      const before = await phone.moves(date);
      const isOpen =
        !(await phone.records()).some((own) => own.includes(`"daily-clock-${date}"`)) ||
        (await phone.unfinished()).includes(`daily-clock-${date}`);
      if (date > phone.device.today || !isOpen) return;
      const state = await phone.play({ date, ...how });
      if (state.to_move !== null || phone.tab.db.unsaved.value) return;
      expect(await phone.moves(date)).not.toBe(before);
      owed.get(phone)?.add(JSON.parse(state.record).moves);
      chat.push(await phone.post(state));
    },
    link: (phone) =>
      receiving(phone, async () => {
        const records = await phone.records();
        const outcome = await phone.open(pick(chat) ?? "");
        expect(await phone.records(), "a link changes no game").toEqual(records);
        if (outcome.receipt && !below(3)) await phone.agree(outcome.receipt);
        return outcome;
      }),
    paste: (phone) => receiving(phone, () => phone.paste(chat.join("\n"))),
    import: async (phone) =>
      backups.length && receiving(phone, () => phone.restore(pick(backups) ?? "")),
    export: async (phone) => backups.push(await phone.backup()),
    takeBack: async ({ tab }) => takeBack(tab, pick(await allReceipts(tab))?.id ?? ""),
    agree: (phone) => phone.agree(),
    async claim(phone) {
      const friend = await friendOf(phone);
      if (friend) await phone.claim(friend.name);
    },
    async split(phone) {
      await phone.disown(pick((await everyone(phone.tab)).me.devices)?.device ?? 0);
    },
    async edit(phone) {
      const devices = [await friendOf(phone), await friendOf(phone)].flatMap(
        (own) => own?.person ?? [],
      );
      const kind = pick(["same", "name", "remove", "restore", "split"] as const) ?? "same";
      if (devices.length)
        await say(phone.tab, { kind, devices, text: kind === "name" ? "Given" : "" });
    },
    async group(phone) {
      const group = pick((await everyone(phone.tab)).groups)?.id;
      const kind = pick(["found", "title", "join", "join", "leave", "disband"] as const) ?? "found";
      const friend = await friendOf(phone);
      if (!friend) return;
      if (group === undefined || kind === "found") await phone.found("Family", friend.name);
      else await say(phone.tab, { kind, group, devices: [friend.person], text: "Home" });
    },
    async postToGroup(phone) {
      const group = pick((await everyone(phone.tab)).groups);
      if (!group) return;
      await choose(phone.tab, group.id);
      const text = await (below(3)
        ? phone.postTable(pick(DAYS), group.id)
        : phone.invite(group.id));
      chat.push(text);
      const { me, devices } = (await known(phone.tab)).roster;
      const { posted, statements } = await readLink(new Phone().tab, text);
      const named = [
        ...posted.map(({ device }) => device),
        ...statements.flatMap((own) => own.devices),
      ];
      const people = devices.flatMap((own) => (named.includes(own.device) ? own.person : []));
      expect([me, ...group.people], "who is posted").toEqual(expect.arrayContaining(people));
      const reader = phones.find((other) => other !== phone) as Phone;
      await receiving(reader, () => reader.open(text));
    },
    async erase(phone) {
      await eraseEverything(phone.tab);
      owed.get(phone)?.clear();
      expect(await phone.records()).toEqual([]);
    },
    async secondTab(phone) {
      phone.tab = phone.device.openTab();
    },
  };
  const weighted = [
    ...Object.keys(steps),
    ..."play play play play link link link import import export group group postToGroup".split(" "),
  ];

  const log: string[] = [];
  for (let count = 0; count < STEPS; count++) {
    const [phone, name] = [pick(phones) as Phone, pick(weighted) as string];
    const fault = below(5) ? undefined : pick(["full", "unreadable", "closed"] as const);
    log.push(`${phones.indexOf(phone)} ${name} ${fault ?? ""}`);
    if (fault === "closed") phone.device.closeConnections();
    else phone.device.fault = fault;
    try {
      await steps[name]?.(phone).catch((error) => {
        if (!phone.device.fault || !["not_read", "not_saved"].includes(error.cause)) throw error;
      });
      phone.device.fault = undefined;
      phone.device.today = day(0);
      // What a tab holds under the notice "Not being saved" is saved now, or goes with the tab.
      if (below(2)) await phone.device.runTimers();
      if (phone.tab.db.unsaved.value) phone.reload();
      const moves = (await phone.records()).map((record) => JSON.parse(record).moves);
      expect(moves, "finished games").toEqual(expect.arrayContaining([...(owed.get(phone) ?? [])]));
      if (count % 4) continue;
      const before = [await seen(phone), (await known(phone.tab)).roster];
      await phone.device.raw("derived", (store) => store.clear());
      phone.device.storage.delete("overview");
      expect([await seen(phone.reload()), (await known(phone.tab)).roster], "rebuilt").toEqual(
        before,
      );
    } catch (error) {
      throw new Error(`After: ${log.join(", ")}`, { cause: error });
    }
  }
});

test.each(SEEDS)("any order of receiving gives the same history, seed %i", async (seed) => {
  const { below, shuffled } = seeded(seed);
  const friends = [await Phone.veteran("Ann", [-1, 0], 2), await Phone.veteran("", [-2, 0], 6)];
  const texts = [
    ...friends.flatMap(({ messages }) => messages),
    ...strangersLinks([11, 12, 13, 14]),
  ];
  const organiser = new Phone("Organiser");
  await organiser.paste(...texts);
  const group = await organiser.found("Family", "Ann");
  texts.push(await organiser.invite(group));
  for (const kind of ["join", "leave", "join"] as const) {
    const devices = [shuffled((await everyone(organiser.tab)).friends)[0]?.person ?? 0];
    await say(organiser.tab, { kind, group, devices });
    texts.push(await organiser.postTable(day(0), group));
  }
  const backups: string[] = [];
  for (const name of ["Tablet", "Laptop", "Old phone"]) {
    const phone = new Phone(name);
    for (const date of DAYS) {
      phone.device.today = below(3) ? date : day(0);
      phone.device.ticks = below(1000);
      await phone.play({
        date,
        style: below(3) * 5,
        moves: below(2) ? below(5) + 1 : Infinity,
        hint: !below(4),
      });
    }
    phone.device.today = day(0);
    await phone.paste(...shuffled(texts).slice(0, 3));
    const [one, other] = shuffled((await everyone(phone.tab)).friends);
    const kind = (["same", "name", "remove"] as const)[below(3)] ?? "same";
    if (one && other)
      await say(phone.tab, { kind, devices: [one.person, other.person], text: name });
    if (one)
      await say(phone.tab, { kind: below(2) ? "join" : "leave", group, devices: [one.person] });
    backups.push(await phone.backup());
  }
  const histories = [];
  for (let round = 0; round < 3; round++) {
    const phone = new Phone();
    for (const text of shuffled([...texts, ...backups])) {
      await (backups.includes(text) ? phone.restore(text) : phone.open(text));
    }
    // A person's first result counts, and may be hinted. So the tables may differ.
    histories.push({ ...(await seen(phone)), tables: null, chosen: null });
  }
  expect(histories.slice(1)).toEqual([histories[0], histories[0]]);
});
