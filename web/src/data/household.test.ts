import { expect, test } from "vitest";
import { Phone, soloSetup } from "../testing/phone";
import { takeBack } from "./facts/receipts";
import { saveMove } from "./games";
import { ownChoices } from "./habits";
import { household, sayAtHome, startingTime } from "./household";

const seat = (name: string) => ({ name, bot: null, head_start: 0 });

/** A game of the kids' version, and the name of its winner. */
async function play(phone: Phone, digit: string, names: string[], moves = Infinity) {
  const { tab } = phone;
  const setup = { ...soloSetup(digit), variant: "clock-kids" as const, seats: names.map(seat) };
  const when = { ...tab.clock(), now: await startingTime(tab) };
  const begun = await tab.engine.ask("play.new_game", {
    setup,
    with_roll_off: false,
    id: digit,
    ...when,
  });
  const state = await phone.playOn(begun.state, { moves });
  return { state, winner: names[state.winner ?? -1] };
}

const tallies = async ({ tab }: Phone) =>
  Object.fromEntries(
    (await household(tab)).people.map(({ name, wins, games }) => [name, [wins, games]]),
  );

test("a backup counts once however often it comes, and not at all once taken back", async () => {
  const [tablet, phone] = [new Phone(), new Phone()];
  const { winner = "" } = await play(tablet, "1", ["Ira", "Dan"]);
  await play(phone, "2", ["ira", "Max"], 3);
  const before = await tallies(phone);
  expect(before).toEqual({ ira: [0, 0], Max: [0, 0] });
  await sayAtHome(tablet.tab, { kind: "rename", text: winner, to: "Champion" });
  const { receipt } = await phone.restore(await tablet.backup());
  await phone.paste(await tablet.backup());
  expect((await tallies(phone)).Champion).toEqual([1, 1]);
  await takeBack(phone.tab, receipt ?? "");
  expect(await tallies(phone)).toEqual(before);
});

test("two devices' backups agree in either order, and the later name counts", async () => {
  const [one, other] = [new Phone(), new Phone()];
  await play(one, "1", ["Ira", "Dan"]);
  await other.restore(await one.backup());
  await sayAtHome(one.tab, { kind: "rename", text: "Ira", to: "Iryna" });
  other.device.today = "2027-02-01";
  await sayAtHome(other.tab, { kind: "rename", text: "Ira", to: "Irka" });
  const backups = [await one.backup(), await other.backup()];
  for (const order of [backups, backups.toReversed()]) {
    const third = new Phone();
    for (const backup of order) await third.restore(backup);
    expect(Object.keys(await tallies(third))).toEqual(["Irka", "Dan"]);
  }
});

test("mended names move the win, and the old copy in a backup adds none", async () => {
  const phone = new Phone();
  const { state } = await play(phone, "1", ["Player 1", "Dan"]);
  const old = await phone.backup();
  const seats = ["Ira", "Max"].map(seat);
  const mended = await phone.tab.engine.ask("seats.reseat", { record: state.record, seats });
  await saveMove(phone.tab, mended, state.record, 0);
  await phone.paste(old);
  const won = (place: number): number => Number(state.winner === place);
  expect(await tallies(phone)).toEqual({ Ira: [won(0), 1], Max: [won(1), 1] });
});

test("habits follow the owner's seat, and nobody's until the owner is known", async () => {
  const phone = new Phone();
  const { tab } = phone;
  const { state } = await play(phone, "1", ["Ira", "Dan", "Max"]);
  const choices = async () => (await ownChoices(tab, "clock")).map(({ ideas }) => ideas);
  const of = (seat: number) =>
    tab.engine.ask("household.decisions", { record: state.record, seat });
  expect(await choices()).toEqual([]);
  tab.local.settings.set({ nickname: "dan" });
  expect(await choices()).toEqual([await of(1)]);
  await sayAtHome(tab, { kind: "owner", text: "Max" });
  expect(await choices()).toEqual([await of(2)]);
  expect(await of(2)).not.toEqual(await of(1));
});
