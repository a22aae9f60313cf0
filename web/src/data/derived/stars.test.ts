import { expect, test } from "vitest";
import { shelves, type WatchId } from "#generated/watches";
import { Phone, soloSetup } from "../../testing/phone";
import { eraseEverything } from "../transfer/exporting";
import { refreshStars } from "./stars";

const variant = shelves[0]?.[0] as WatchId;

async function begin({ tab }: Phone, id: string, digit: string) {
  const given = { setup: { ...soloSetup(digit), variant }, with_roll_off: false, id };
  return (await tab.engine.ask("play.new_game", { ...given, ...tab.clock() })).state;
}

/** Follows the advice, which is asked of a copy so that the game is not marked. */
async function playBest(phone: Phone, id: string, digit: string): Promise<void> {
  const { engine } = phone.tab;
  let state = await begin(phone, id, digit);
  for (;;) {
    const { record, legal } = state;
    const hint = legal.length > 1 ? await engine.ask("coaching.hint", { record }) : undefined;
    const next = await engine.ask("play.move", { record, move: hint?.advice.best ?? "roll" });
    if (next.to_move === null) break;
    state = next;
  }
  await phone.playOn(state, { style: 999 });
  await refreshStars(phone.tab);
}

const earners = async ({ tab }: Phone) =>
  (await refreshStars(tab)).watches.flatMap(({ earned }) => earned.map(({ id }) => id));

test("an old game that ends badly takes no star, here or after a backup was imported twice", async () => {
  const phone = new Phone();
  await playBest(phone, "c", "1");
  const old = await phone.playOn(await begin(phone, "b", "2"), { moves: 1 });
  await playBest(phone, "a", "3");
  await phone.playOn(old, { style: -9 }, old.record);
  expect(await earners(phone)).toEqual(["c", "a"]);

  const [other, backup] = [new Phone(), await phone.backup()];
  for (const _ of [1, 2]) {
    await other.restore(backup);
    expect(await refreshStars(other.tab)).toEqual(await refreshStars(phone.tab));
  }
});

test("stars outlast a reload without the engine, and go with everything else", async () => {
  const phone = new Phone();
  await playBest(phone, "a", "1");
  const kept = () => phone.tab.local.stars.value.cabinet.watches.length;
  phone.reload();
  expect(kept()).toBe(1);
  await eraseEverything(phone.tab);
  expect(kept()).toBe(0);
});
