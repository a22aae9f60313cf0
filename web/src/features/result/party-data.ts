import type { GameState } from "#generated/contract";
import { useTask } from "../../ui/services";

/** Its value is null for a solo game. */
export const useParty = ({ record, setup }: GameState) =>
  useTask(
    async ({ engine }) => (setup.seats.length > 1 ? engine.ask("party.result", { record }) : null),
    [record],
  );
