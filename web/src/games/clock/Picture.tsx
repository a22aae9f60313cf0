import type { Types } from "#generated/games/clock";
import { t } from "../../i18n/sentences";
import { sittersOf } from "../../ui/Face";
import type { AtTable, PictureProps } from "../shared/game-ui";
import { Numbers } from "./Gauges";
import { Watch } from "./Watch";

const ALONE = [{ name: "", bot: null, head_start: 0 }];

export const Stage = (atTable: AtTable<Types>) => (
  <Watch scene={atTable.state} sitters={sittersOf(atTable.state.setup.seats)} atTable={atTable} />
);

export function Picture({ scene, setup, seat = scene.to_move ?? 0 }: PictureProps<Types>) {
  const { view } = scene;
  const sitters = sittersOf(setup?.seats ?? ALONE);
  const score = t("clock.scoreOf", { score: scene.scores[seat] ?? 0, target: view.target });
  return (
    <div class="clock-picture">
      <p class="centred small">
        {sitters.length > 1 ? `${sitters[seat]?.name} · ${score}` : score}
      </p>
      <Watch {...{ scene, sitters, seat }} />
      {view.risk > 0 && seat === scene.to_move && <Numbers view={view} />}
    </div>
  );
}
