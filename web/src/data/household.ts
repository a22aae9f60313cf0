// The people who play on this device, and what the player says of them.

import type { GameState, Household } from "#generated/contract";
import { constants } from "../engine/constants";
import type { Data } from "./data";
import { cached } from "./derived/cache";
import { historyBlocks, historyStamp, wholeHistory } from "./derived/history";
import { known, nextTime } from "./derived/known";
import { checksum, isDated } from "./facts/blocks";
import { ALL, addFacts, factsIn, HERE } from "./facts/facts";
import { allPlaying } from "./facts/playing";
import { type Saying, timed } from "./people";

const DAY_MS = 86_400_000;

/** A daily has no names, so its blocks are not read. */
const hasNames = (block: string): boolean => !isDated(block);

export async function household(data: Data): Promise<Household> {
  const now = await known(data);
  const { nickname } = data.local.settings.value;
  const playing = (await allPlaying(data)).filter(({ progress }) =>
    progress.seats.some(({ name }) => name),
  );
  const sources = [
    constants.engine_version,
    nickname,
    now.stamps[`statements/${ALL}`],
    historyBlocks(now).flatMap((block) => (hasNames(block) ? historyStamp(now, block) : [])),
    playing.map(({ game, progress }) => [game.id, progress.seats]),
  ];
  return cached(data, "household", {
    stamp: String(checksum(JSON.stringify(sources))),
    async make() {
      const seatings = (await wholeHistory(data, hasNames)).flatMap(({ seating }) => seating ?? []);
      if (!seatings.length && !playing.length) return { people: [], own_seats: {}, latest: 0 };
      return data.engine.ask("household.everyone", {
        seatings,
        under_way: playing.map(({ game }) => game.record),
        statements: await factsIn(data, "statements"),
        nickname,
      });
    },
  });
}

/** It covers every game so far, even if the clock was set back. Returns its time, for `undo`. */
export async function sayAtHome(data: Data, saying: Saying): Promise<number> {
  const { latest } = await household(data);
  const at = Math.max(nextTime(data, (await known(data)).roster), latest + 1);
  const statements = timed([saying], at);
  await data.db.writeOrHold((transaction) => addFacts(transaction, HERE, { statements }));
  return at;
}

/** A new game's start. It follows all that was said, unless by a clock that was far ahead. */
export async function startingTime(data: Data): Promise<number> {
  const { now } = data.clock();
  const said = (await factsIn(data, "statements")).map(({ at }) => at);
  return said.reduce((latest, at) => (at > latest && at < now + DAY_MS ? at : latest), now);
}

/** A new game that has the seats of the game `after`, with the names that its people go by now. */
export async function followRenames(data: Data, state: GameState, after: string) {
  if (!(await factsIn(data, "statements")).some(({ kind }) => kind === "rename")) return state;
  const { people } = await household(data);
  return data.engine.ask("household.follow_renames", { people, record: state.record, after });
}

/** Of the people in a finished game. */
export async function winsAfter(data: Data, record: string) {
  const { people } = await household(data);
  return people.length ? data.engine.ask("household.wins", { people, record }) : [];
}
