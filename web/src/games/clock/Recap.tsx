import { t } from "../../i18n/sentences";
import { namedAvatarsOf } from "../../ui/Face";
import { Strip } from "../shared/Strip";
import { cellsOf, lastStop, type PastTurn } from "./cells";
import { SuddenDeath } from "./SuddenDeath";
import type { ClockState } from "./view";

function Story({ turns }: { turns: PastTurn[] }) {
  const [stop, n] = [lastStop(turns), turns.at(-1)?.number ?? 0];
  if (!stop) return <span class="good">{t("clock.story.once", { n })}</span>;
  return (
    <>
      {t("clock.story.reached", { score: stop.score, n: stop.number })}{" "}
      <span class="good">{t("clock.story.finished", { n: n - stop.number })}</span>
    </>
  );
}

export function Recap({ state: { view, setup } }: { state: ClockState }) {
  if (view.sudden_death.length) {
    return (
      <SuddenDeath
        passes={view.sudden_death}
        avatars={namedAvatarsOf(setup.seats)}
        mover={null}
        variant={setup.variant}
      />
    );
  }
  if (setup.seats.length > 1) return null;
  const cells = cellsOf(view.past_turns, (n) => t("clock.story.lost", { n }));
  return (
    <Strip label={t("table.turns")} cells={cells}>
      <Story turns={view.past_turns} />
    </Strip>
  );
}
