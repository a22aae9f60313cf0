// What is new in an arrival, and what the engine says that it would do. Nothing is written here.

import type {
  Changes,
  GameFact,
  Missed,
  ResultFact,
  Roster,
  SharedResult,
} from "#generated/contract";
import { animalOfId } from "../../engine/constants";
import { checkCancelled, type Job } from "../../engine/slices";
import type { Data } from "../data";
import { gameFactsIn, historyOf, wholeHistory } from "../derived/history";
import {
  type Known,
  known,
  knownFrom,
  nextTime,
  ownDevices,
  playOf,
  resultFacts,
} from "../derived/known";
import { isDated, UNDATED } from "../facts/blocks";
import { blocksIn, byBlock, type Facts, factsIn } from "../facts/facts";
import { allPlaying } from "../facts/playing";
import type { Settings } from "../facts/receipts";
import { type Saying, sentSaying, timed } from "../people";
import type { Arrival } from "./reading";

/** A group that is new or gets people. */
interface GroupGrowth {
  id: number;
  isNew: boolean;
  joined: number[];
}

export interface Plan extends Pick<Changes, "fates" | "changes" | "codes"> {
  arrival: Arrival;
  /** The stamp of the facts that it was made from. */
  stamp: string | undefined;
  at: number;
  facts: Facts;
  repeats: number[];
  settings: Settings;
  /** The results that were not here at all, and the people and own devices that come with it. */
  added: { results: number; friends: number; devices: number; groups: GroupGrowth[] };
  takesId: boolean;
}

export async function planOf(data: Data, arrival: Arrival, job: Job = {}): Promise<Plan> {
  const before = await known(data);
  const at = nextTime(data, before.roster);
  const { results, added, sent } = await newResults(data, before, arrival, at);
  const stored = await factsIn(data, "statements");
  const { settings } = data.local;
  const { profiles } = arrival;
  // The animal that came with the id was not chosen, so a backup's replaces it.
  const { animal } = settings.value;
  const unchosen = animal === animalOfId(before.roster.me) && { animal };
  const news = await data.engine.ask("receiving.news", {
    here: {
      roster: before.roster,
      statements: stored,
      has_games: profiles.length > 0 && (await hasGames(data, before)),
      settings: settings.value,
      default_settings: { ...settings.defaults, ...unchosen },
    },
    arriving: [...arrival.statements, ...timed(sent, at)],
    profiles,
    at,
  });
  const said = [...news.statements, ...news.ownership];
  const after = await knownFrom(data, before.stamps, [...stored, ...said], results);
  const { games, ...effects } = await effectsOn(data, before, after, { ...arrival, results }, job);
  const missed = await newMissed(data, arrival.missed);
  const isNews = [games, results, missed, news.statements].some((facts) => facts.length);
  const friendsIn = ({ me, devices }: Roster) =>
    devices.filter((own) => own.person !== me && (own.results || own.nickname));
  const met = new Set(friendsIn(before.roster).map(({ device }) => device));
  const people = (isMet: boolean) =>
    friendsIn(after.roster).flatMap((own) => (met.has(own.device) === isMet ? own.person : []));
  const own = [...ownDevices(before.roster), after.roster.me];
  return {
    ...effects,
    arrival,
    stamp: before.stamps.all,
    at,
    facts: { games, results, missed, statements: isNews || news.new_owner ? said : [] },
    repeats: news.repeats,
    settings: news.settings,
    added: {
      results: added,
      friends: new Set(people(false).filter((person) => !people(true).includes(person))).size,
      devices: ownDevices(after.roster).filter((device) => !own.includes(device)).length,
      groups: after.roster.groups.flatMap(({ id, people }) => {
        const earlier = before.roster.groups.find((group) => group.id === id);
        const joined = people.filter((person) => !earlier?.people.includes(person));
        return earlier && !joined.length ? [] : { id, isNew: !earlier, joined };
      }),
    },
    takesId: after.roster.me !== before.roster.me,
  };
}

async function hasGames(data: Data, { stamps }: Known): Promise<boolean> {
  for (const block of blocksIn(stamps, "games")) {
    if ((await factsIn(data, "games", block)).length) return true;
  }
  return (await allPlaying(data)).length > 0;
}

async function ownResultsIn(data: Data, now: Known, block: string): Promise<SharedResult[]> {
  const history = isDated(block)
    ? historyOf(data, now, block)
    : wholeHistory(data, (own) => !isDated(own));
  return (await history).flatMap(({ result }) => result ?? []);
}

/** A known result is stored again only if a backup's device received it sooner. */
async function newResults(data: Data, now: Known, arrival: Arrival, at: number) {
  const posted = arrival.posted.map((result, place) => ({ ...result, received: at + place }));
  const results: ResultFact[] = [];
  const sent: Saying[] = [];
  let added = 0;
  for (const [block, arriving] of byBlock({ results: arrival.results.concat(posted) }).results) {
    const stored = now.stamps[`results/${block}`] ? await factsIn(data, "results", block) : [];
    const times = new Map<string, number>();
    const note = ({ code, received }: ResultFact) =>
      times.set(code, Math.min(received, times.get(code) ?? Infinity));
    stored.forEach(note);
    // The player's own message comes back in the chat.
    const own = posted.length ? await ownResultsIn(data, now, block) : [];
    const played = new Map(own.map((result) => [playOf(result), result]));
    for (const result of arriving) {
      const time = times.get(result.code) ?? Infinity;
      const echoed = played.size ? played.get(playOf(result)) : undefined;
      if (echoed && !echoed.date) sent.push(sentSaying(echoed.seed));
      if (echoed || result.received >= time) continue;
      added += Number(time === Infinity);
      results.push(result);
      note(result);
    }
  }
  return { results, added, sent };
}

async function newMissed(data: Data, arriving: Missed[]): Promise<Missed[]> {
  const textOf = ({ puzzle }: Missed): string => JSON.stringify(puzzle);
  const stored = arriving.length ? (await factsIn(data, "missed")).map(textOf) : [];
  return arriving.filter((own) => !stored.includes(textOf(own)));
}

/** Asks the engine about each block in which the player's own games or results would change. */
async function effectsOn(data: Data, before: Known, after: Known, facts: Arrival, job: Job) {
  const own = [...ownDevices(before.roster), ...ownDevices(after.roster)];
  const isOwn = ({ device }: ResultFact): boolean => own.includes(device);
  const ignored = new Set(after.ignored.map(playOf));
  const results = facts.results.filter((result) => isOwn(result) && !ignored.has(playOf(result)));
  const arriving = byBlock({ games: facts.games, results });
  const regrouped = blocksIn(before.stamps, "results").filter(
    (block) => before.ownResults[block] !== after.ownResults[block],
  );
  const blocks = [...new Set([...arriving.games.keys(), ...arriving.results.keys(), ...regrouped])];
  const found: (Changes & { games: GameFact[] })[] = [];
  for (const block of blocks.sort().reverse()) {
    checkCancelled(job);
    // A backup's challenges are counted among its games, and are not named.
    if (block === UNDATED && facts.source === "backup") continue;
    const games = arriving.games.get(block) ?? [];
    const played = block === UNDATED ? await ownResultsIn(data, before, block) : [];
    const changes = await data.engine.ask("receiving.changes", {
      stored: {
        games: await gameFactsIn(data, block),
        results: (await resultFacts(data, before, block)).filter(isOwn),
        roster: before.roster,
      },
      arriving: { games, results: arriving.results.get(block) ?? [], roster: after.roster },
      today: data.clock().today,
      seeds: played.map(({ seed }) => seed),
    });
    found.push({ ...changes, games: changes.fresh.flatMap((place) => games[place] ?? []) });
    job.onProgress?.(found.length / blocks.length);
  }
  return {
    games: found.flatMap(({ games }) => games),
    fates: found.flatMap(({ fates }) => fates),
    changes: found.flatMap(({ changes }) => changes),
    codes: found.flatMap(({ codes }) => codes),
  };
}
