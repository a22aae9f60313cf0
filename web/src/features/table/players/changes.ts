// What the players' dialogs ask of the engine.

import type { GameState, Seat } from "#generated/contract";
import { passOnChange } from "../../../data/corrections";
import { Failure } from "../../../engine/failure";
import type { ChangeRecord } from "../../../play/table";
import { useAction, useTask } from "../../../ui/services";

export const useOffers = ({ record }: GameState) =>
  useTask((data) => data.engine.ask("seats.offers", { record }), [record]);

/** Saves mended names or a latecomer, unless another tab has changed the seats meanwhile. */
export function useReseating(shown: Seat[], changeRecord: ChangeRecord, onDone: () => void) {
  const { run, error } = useAction();
  const reseat = (seats: Seat[]): void =>
    run(async (data) => {
      let change: [GameState, string] | undefined;
      const saved = await changeRecord(async ({ record, setup }) => {
        if (JSON.stringify(setup.seats) !== JSON.stringify(shown)) throw new Failure("stale");
        change = [await data.engine.ask("seats.reseat", { record, seats }), record];
        return change[0];
      });
      if (!saved || !change) throw new Failure("stale");
      await passOnChange(data, ...change);
      onDone();
    });
  return { reseat, error };
}
