import type { GameState } from "#generated/contract";
import { t } from "../../i18n/sentences";
import { Problem } from "../../ui/Loaded";
import { useBeginning } from "../table/begin";

export function Again({ state, class: kind }: { state: GameState; class: string }) {
  const { error, again } = useBeginning();
  const several = state.setup.seats.length > 1;
  if (error) return <Problem error={error} />;
  return (
    <button type="button" class={kind} onClick={() => again(state)}>
      {t(state.date ? "result.practise" : several ? "result.rematch" : "result.again")}
    </button>
  );
}
