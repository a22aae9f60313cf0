// The ways to begin a game. Each saves it. Most replace this screen, so that Back skips the setup.

import type {
  GameState,
  NewGame,
  Progress,
  Seat,
  SeriesMark,
  Setup,
  VariantId,
} from "#generated/contract";
import { freshId, freshSeed } from "../../browser/entropy";
import type { Data } from "../../data/data";
import { known } from "../../data/derived/known";
import { gamesInProgress } from "../../data/derived/overview";
import { discardUnplayed, saveMove } from "../../data/games";
import { followRenames, startingTime } from "../../data/household";
import { go, replace, route } from "../../ui/router";
import { useAction } from "../../ui/services";
import { person } from "./seating";

let justBegun: NewGame | undefined;

/** The roll-off is not in the record, so it can be shown only on the way from the setup screen. */
export function takeRollOff(id: string): NewGame["roll_off"] {
  const passes = justBegun?.state.id === id ? justBegun.roll_off : [];
  justBegun = undefined;
  return passes;
}

/** Whether it is a game that `playSolo` goes on with. */
export const isOwnSolo = ({ mode, seats, real_dice }: Progress): boolean =>
  mode === "free" && seats.length === 1 && !real_dice;

async function store(data: Data, begun: NewGame): Promise<void> {
  // A challenge that is already stored is not saved again, and is resumed.
  if (await saveMove(data, begun.state, null, data.clock().now)) justBegun = begun;
  if (begun.state.mode === "free") await discardUnplayed(data, begun.state);
}

export function useBeginning() {
  const action = useAction();
  const begin = (make: (data: Data) => Promise<NewGame | GameState>): void =>
    action.run(async (data) => {
      const from = route.peek();
      const made = await make(data);
      const begun = "state" in made ? made : { state: made, roll_off: [] };
      if (route.peek() !== from) return;
      await store(data, begun);
      replace({ screen: "game", id: begun.state.id });
    });
  const fresh = (data: Data) => ({ id: freshId(), ...data.clock() });
  const freshTable = async (data: Data) => ({ ...fresh(data), now: await startingTime(data) });
  return {
    busy: action.busy,
    error: action.error,
    newGame(setup: Omit<Setup, "seed">, with_roll_off: boolean): void {
      const seeded = { ...setup, seed: setup.real_dice ? null : freshSeed() };
      begin(async (data) => {
        const given = { setup: seeded, with_roll_off, ...(await freshTable(data)) };
        return data.engine.ask("play.new_game", given);
      });
    },
    /** Goes on with the variant's unfinished solo game, if there is one. Back returns here. */
    playSolo(variant: VariantId): void {
      action.run(async (data) => {
        const from = route.peek();
        const begun = (await gamesInProgress(data)).filter(isOwnSolo);
        let id = begun.find((own) => own.variant === variant)?.id;
        if (!id) {
          const setup = {
            variant,
            format: null,
            seats: [person()],
            real_dice: false,
            seed: freshSeed(),
          };
          const made = await data.engine.ask("play.new_game", {
            setup,
            with_roll_off: false,
            ...fresh(data),
          });
          if (route.peek() !== from) return;
          await store(data, made);
          id = made.state.id;
        }
        go({ screen: "game", id });
      });
    },
    /** A day's dice again as practice, or else the same seats on new dice. */
    again({ daily, date, record }: GameState): void {
      begin(async (data) => {
        if (daily && date)
          return data.engine.ask("play.new_practice", { daily, date, ...fresh(data) });
        const given = { record, seed: freshSeed(), ...(await freshTable(data)) };
        return followRenames(data, await data.engine.ask("play.rematch", given), record);
      });
    },
    /** A new game for a table and its latecomer. The old one stays to be continued. */
    anew({ record }: GameState, seats: Seat[]): void {
      begin(async (data) => {
        const given = { record, seats, seed: freshSeed(), ...(await freshTable(data)) };
        return followRenames(data, await data.engine.ask("seats.begin_anew", given), record);
      });
    },
    challenge(rules: Omit<Setup, "seed">): void {
      begin(async (data) => {
        const given = {
          setup: { ...rules, seed: freshSeed() },
          player: (await known(data)).roster.me,
        };
        return data.engine.ask("challenges.begin", { ...given, ...data.clock() });
      });
    },
    /** `inSeries`: the challenge is a later leg of a series that the player is already in. */
    answer(code: string, inSeries: boolean): void {
      begin(async (data) => {
        const player = inSeries ? null : (await known(data)).roster.me;
        return data.engine.ask("challenges.answer", { code, player, ...data.clock() });
      });
    },
    revenge(code: string, mark: SeriesMark): void {
      begin((data) =>
        data.engine.ask("challenges.revenge", { code, mark, seed: freshSeed(), ...data.clock() }),
      );
    },
  };
}
