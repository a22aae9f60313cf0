import { expect, test } from "vitest";
import type { GameState } from "#generated/contract";
import { Correcting } from "../play/correcting";
import { Phone } from "../testing/phone";
import { passOnChange, saveCorrection } from "./corrections";
import { summariesOf } from "./derived/history";
import { gamesInProgress } from "./derived/overview";
import { finishGame, openGame, saveMove, storedRecord } from "./games";
import { household } from "./household";

const ON_42 = "12 11 10 9 stop";

/** A stored game of the kids' Clock for two, with real dice. */
async function table(moves: string) {
  const phone = new Phone();
  const { tab } = phone;
  const seats = ["Ann", "Bob"].map((name) => ({ name, bot: null, head_start: 0 }));
  const setup = {
    variant: "clock-kids" as const,
    seats,
    format: null,
    seed: null,
    real_dice: true,
  };
  const given = { setup, with_roll_off: false, id: "real", ...tab.clock() };
  let { state } = await tab.engine.ask("play.new_game", given);
  for (const move of moves.split(" ")) {
    state = await tab.engine.ask("play.move", { record: state.record, move });
  }
  await saveMove(tab, state, null, 1);
  const open = async () => {
    const record = (await storedRecord(tab, "real")) as string;
    const save = (next: GameState) => saveCorrection(tab, next, record, 2);
    return new Correcting(tab.engine, record, "stop", save);
  };
  const stored = async () => JSON.parse((await storedRecord(tab, "real")) as string);
  return { tab, state, open, stored, correcting: await open() };
}

test("quick taps mend, add and remove dice in their order, and a second yes does nothing", async () => {
  const { correcting, stored } = await table("5 6 7 stop 4 stop");
  void correcting.choose("0.1.0");
  void correcting.select(0);
  // The 1 ends the turn, and the 8 brings its other rolls back.
  for (const face of ["1", "8"]) void correcting.enter(face);
  void correcting.select(3);
  void correcting.enter("2");
  void correcting.select(1);
  await correcting.remove();
  expect((await stored()).moves).toBe("5 6 7 stop 4 stop");
  await Promise.all([correcting.agree(), correcting.agree()]);
  expect(await stored()).toMatchObject({ moves: "8 7 2 stop 4 stop", corrections: 1 });
  expect(correcting.error.value).toBeUndefined();
});

test("a yes does not cover a tap whose outcome was not yet on show", async () => {
  const { correcting, stored } = await table("5 stop 4 stop");
  void correcting.choose("0.1.0");
  await correcting.enter("6");
  void correcting.enter("7");
  await correcting.agree();
  expect((await stored()).moves).toBe("5 stop 4 stop");
});

test("a turn that no longer ends is asked about, and the answer goes with the score it was for", async () => {
  const { correcting, stored } = await table(`${ON_42} 1 9 4 stop`);
  const onKeys = () => correcting.proposal.value?.editor?.cell.key;
  void correcting.choose("0.1.0");
  await correcting.enter("2");
  expect(onKeys()).toBe("0.2.0");
  await correcting.agree();
  expect((await stored()).corrections).toBeUndefined();
  void correcting.enter("1");
  void correcting.choose("0.1.0");
  await correcting.enter("3");
  expect(onKeys()).toBe("0.2.0");
  await correcting.enter("stop");
  await correcting.agree();
  expect((await stored()).moves).toBe("12 11 10 3 stop 1 9 stop 4 stop");
});

test("a finished game that goes on leaves the history and the wins, until that is undone", async () => {
  const { tab, correcting, open } = await table(`${ON_42} 1 8 5 stop`);
  const counts = async () => [
    (await summariesOf(tab, "clock")).length,
    (await gamesInProgress(tab)).length,
    (await household(tab)).people.find(({ name }) => name === "Ann")?.wins ?? 0,
  ];
  await finishGame(tab, "real");
  expect(await counts()).toEqual([1, 0, 1]);
  void correcting.choose("0.2.0");
  await correcting.enter("1");
  await correcting.agree();
  expect(await counts()).toEqual([0, 1, 0]);
  const later = await open();
  await later.undo();
  await later.agree();
  expect(await counts()).toEqual([1, 0, 1]);
});

/** Ann wins a game, Bob its rematch, and a third is under way. */
async function evening() {
  const first = await table(`${ON_42} ${ON_42} 8 1`);
  const { tab } = first;
  const again = ({ record }: GameState, id: string) =>
    tab.engine.ask("play.rematch", { record, seed: "", id, ...tab.clock() });
  const { record } = await again(first.state, "second");
  const second = await tab.engine.ask("seats.depart", { record, seat: 1, bot: null });
  for (const state of [second, await again(second, "third")]) await saveMove(tab, state, null, 1);
  const tallyOf = async (id: string) => {
    const state = await openGame(tab, id);
    return state?.setup.seats.map(({ name }, seat) => `${name} ${state.tally?.[seat]}`).join();
  };
  return { ...first, tallies: () => Promise.all(["second", "third"].map(tallyOf)) };
}

test("a correction to another winner mends the tally of every later game, as does undoing it", async () => {
  const { correcting, open, tallies } = await evening();
  expect(await tallies()).toEqual(["Bob 1,Ann 1", "Ann 1,Bob 1"]);
  void correcting.choose("0.2.0");
  await correcting.enter("1");
  void correcting.choose("0.2.1");
  await correcting.enter("8");
  await correcting.agree();
  expect(await tallies()).toEqual(["Bob 2,Ann 0", "Ann 0,Bob 2"]);
  const later = await open();
  await later.undo();
  await later.agree();
  expect(await tallies()).toEqual(["Bob 1,Ann 1", "Ann 1,Bob 1"]);
});

test("a mended name reaches the later games, and the household forgets the slip", async () => {
  const { tab, state, tallies } = await evening();
  const seats = ["Anna", "Bob"].map((name) => ({ name, bot: null, head_start: 0 }));
  const mended = await tab.engine.ask("seats.reseat", { record: state.record, seats });
  await saveMove(tab, mended, state.record, 2);
  await passOnChange(tab, mended, state.record);
  expect(await tallies()).toEqual(["Bob 1,Anna 1", "Anna 1,Bob 1"]);
  expect((await household(tab)).people.map(({ name }) => name).sort()).toEqual(["Anna", "Bob"]);
});

test("a correction does not overwrite another tab's move", async () => {
  const { tab, state, correcting, stored } = await table("5 stop");
  void correcting.choose("0.1.0");
  await correcting.enter("6");
  const moved = await tab.engine.ask("play.move", { record: state.record, move: "9" });
  await saveMove(tab, moved, state.record, 3);
  await correcting.agree();
  expect([(await stored()).moves, correcting.error.value?.cause]).toEqual(["5 stop 9", "stale"]);
});
