import type { Types } from "#generated/games/clock";
import { t } from "../../i18n/sentences";
import { namedAvatarsOf } from "../../ui/Face";
import type { AtTable, PictureProps } from "../shared/game-ui";
import { TapToRoll } from "../shared/MoveButton";
import { avatarsAt } from "../shared/seats";
import { Numbers } from "./Gauges";
import { Road } from "./Road";
import { Watch } from "./Watch";

const ALONE = [{ name: "", bot: null, head_start: 0 }];

export const Stage = (atTable: AtTable<Types>) => (
  <>
    <Watch scene={atTable.state} avatars={avatarsAt(atTable.state)} atTable={atTable} />
    <TapToRoll controls={atTable.controls} class="on-the-die" />
  </>
);

export function Picture({ scene, setup, seat = scene.to_move ?? 0 }: PictureProps<Types>) {
  const { view } = scene;
  const avatars = namedAvatarsOf(setup?.seats ?? ALONE);
  const score = t("clock.scoreOf", { score: scene.scores[seat] ?? 0, target: view.target });
  return (
    <div class="clock-picture">
      <p class="centred small">
        {avatars.length > 1 ? `${avatars[seat]?.name} · ${score}` : score}
      </p>
      <Watch {...{ scene, avatars, seat }} />
      {seat === scene.to_move && <Road view={view} avatar={avatars[seat]} />}
      {view.risk > 0 && seat === scene.to_move && <Numbers view={view} />}
    </div>
  );
}
