// What any screen may show of the engine and of the player's data.

import type { Overview } from "#generated/contract";
import { useServices } from "./services";

export function useEngineStatus() {
  const { engineStatus, engineIsNear, restartEngine } = useServices();
  return { status: engineStatus.value, near: engineIsNear(), restart: restartEngine };
}

export const useOverview = (): Overview => useServices().data.local.overview.value;

/** Whether an older tab holds up the database's upgrade, and how far the migration has got. */
export function useUpgrade() {
  const { db, migration } = useServices().data;
  return { blocked: db.connection.blocked.value, done: migration.done.value };
}

/** Whether something that the player did is in memory only. */
export function useUnsaved(): boolean {
  const { db, local } = useServices().data;
  return [db, local.settings, local.memory].some(({ unsaved }) => unsaved.value);
}
