import type { VariantId } from "#generated/contract";
import { isWatch } from "../../engine/constants";
import { FIRST_STEPS, warmUp } from "../../engine/warm-up";
import { useTask } from "../../ui/services";

/** Each watch has a solver of its own. It is readied while the player looks, for a quick hint. */
export function useWarmSolver(variant: VariantId, previewing: boolean): void {
  const wanted = !previewing && isWatch(variant);
  useTask(
    async ({ engine }) => wanted && warmUp(engine, variant, {}, FIRST_STEPS),
    [wanted, variant],
  );
}
