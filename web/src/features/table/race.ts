// The ghosts that race beside a daily or a challenge.

import type { GameState, Race, Result } from "#generated/contract";
import { preferredStandings } from "../../data/groups";
import { memory, settings } from "../../data/preferences";
import { constants } from "../../engine/constants";
import { FIRST_STEPS, warmUp } from "../../engine/warm-up";
import { useQuery, useTask } from "../../ui/services";

export interface RaceOnShow extends Race {
  /** The leading friend's final result. Unlike their moves, it gives no roll away. */
  toBeat?: Result;
}

/** The friend whose link was accepted always gets a ghost, even if others did better. */
export const chooseGhost = (seed: string, player: number): void =>
  memory.set({ raced: { seed, player } });

const NO_RACE: RaceOnShow = { ghosts: [], stake: null };

/** While `previewing`, the engine is asked nothing, so that a waiting tap gets to it first. */
export function useRace(state: GameState, previewing: boolean): RaceOnShow {
  const {
    mode,
    game,
    daily,
    date,
    record,
    setup: { seed },
  } = state;
  const raced = settings.value.ghosts && (mode === "daily" || mode === "challenge");
  const racedOn = raced && !previewing && seed;
  const rows = useQuery(
    async (data) =>
      racedOn ? preferredStandings(data, { game: daily ?? game, date, seed }) : null,
    [racedOn],
  ).value;
  const invited = memory.field("raced");
  const chosen = invited.seed === seed ? invited.player : null;
  const leader = rows?.find((row) => row.place && !row.me);
  const againstWatchmaker = Boolean(rows) && !leader && constants.scoring[game].solved;
  useTask(
    async ({ engine }) => againstWatchmaker && warmUp(engine, game, {}, FIRST_STEPS),
    [againstWatchmaker],
  );
  // It is kept as text, so that an answer like the last one redraws nothing.
  const answer = useTask(
    async ({ engine }) => {
      const race = rows && (await engine.ask("league.race", { record, rows, chosen }));
      return race && JSON.stringify({ ...race, record: race.stake && record });
    },
    [record, rows],
  ).value;
  const race: (Race & { record: string | null }) | null = JSON.parse(answer ?? "null");
  if (!race || !racedOn) return NO_RACE;
  // Ghosts may lag a moment behind the table, but a stake holds for one position only.
  return {
    ...race,
    stake: race.record === record ? race.stake : null,
    toBeat: leader?.result,
  };
}
