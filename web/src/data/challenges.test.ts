import { expect, test } from "vitest";
import type { GameState, Series } from "#generated/contract";
import { backupOf, Device, playOn, restore } from "../testing/device";
import { allSeries } from "./challenges";
import type { Data } from "./data";
import { profileOf } from "./profile";
import { receive } from "./receiving";

const SEATS = [{ name: "", bot: null, head_start: 0 }];
const seed = (digit: string): string => digit.repeat(32);
const only = async (tab: Data) => (await allSeries(tab))[0] as Series;

async function playAndPost(tab: Data, begun: Promise<GameState>, style: number): Promise<string> {
  await playOn(tab, await begun, { style });
  const signing = { roster: (await profileOf(tab)).roster, nickname: "N", animal: "", site: "" };
  const given = { lines: [], series: await only(tab), signing };
  return (await tab.engine.ask("messages.series", given)).text;
}

/** A challenge, its answer with a revenge, and the answer to that. */
async function twoLegs() {
  const [ann, bob] = [new Device().openTab(), new Device().openTab()];
  const setup = { variant: "clock", seats: SEATS, format: null, seed: seed("d"), real_dice: false };
  const player = (await profileOf(ann)).roster.me;
  const answer = async (tab: Data, message: string, style: number) => {
    await receive(tab, [message]);
    const code = (await only(tab)).legs.at(-1)?.results[1]?.code ?? "";
    const player = tab === bob ? (await profileOf(bob)).roster.me : null;
    return playAndPost(
      tab,
      tab.engine.ask("challenges.answer", { code, player, ...tab.clock() }),
      style,
    );
  };
  const begun = ann.engine.ask("challenges.begin", { setup, player, ...ann.clock() });
  const challenge = await playAndPost(ann, begun, 0);
  await answer(bob, challenge, 9);
  const { legs, revenge: mark } = await only(bob);
  if (!mark) throw new Error("no revenge is offered");
  const given = { code: legs[0]?.results[0]?.code ?? "", mark, seed: seed("f"), ...bob.clock() };
  const revenge = await playAndPost(bob, bob.engine.ask("challenges.revenge", given), 9);
  return { ann, bob, messages: [challenge, revenge, await answer(ann, revenge, 0)] };
}

/** An onlooker may answer the opening challenge too, which is a series of its own. */
const shapes = async (tab: Data) =>
  (await allSeries(tab))
    .filter(({ legs }) => legs.length > 1)
    .map(({ legs, best_of, sides, wins }) => ({
      seeds: legs.map((leg) => leg.seed),
      best_of,
      wins: Object.fromEntries(sides.map(({ player }, side) => [player, wins[side]])),
    }));

test("messages give the same series twice and in any order, and so does a backup", async () => {
  const { ann, bob, messages } = await twoLegs();
  const expected = await shapes(ann);
  expect(expected).toMatchObject([{ seeds: [seed("d"), seed("f")], best_of: 3 }]);
  await receive(bob, messages);
  expect(await shapes(bob)).toEqual(expected);
  for (const order of ["012", "210", "1021", "2"]) {
    const tab = new Device().openTab();
    for (const place of order) await receive(tab, [messages[Number(place)] ?? ""]);
    expect(await shapes(tab), order).toEqual(expected);
  }
  for (const source of [ann, bob]) {
    const tab = new Device().openTab();
    await restore(tab, await backupOf(source));
    expect(await shapes(tab)).toEqual(expected);
  }
});
