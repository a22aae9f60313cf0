import type { Types } from "#generated/games/top3";
import { t } from "../../i18n/sentences";
import type { AtTable, PictureProps } from "../shared/game-ui";
import { UndoButton } from "../shared/MoveButton";
import { Felt } from "./Felt";
import { EndButton } from "./Pick";
import { RealDiceFelt } from "./RealDiceFelt";
import { Staircase } from "./Staircase";
import { endedRow } from "./view";

export function Stage({ state, controls }: AtTable<Types>) {
  const ended = controls.tumble ? undefined : endedRow(state);
  const climbing = controls.fresh && state.events.some((event) => "face" in event);
  const Dice = state.setup.real_dice ? RealDiceFelt : Felt;
  return (
    <div class="top3-stage">
      <Staircase
        row={ended ?? state.view}
        steps={state.view.steps}
        ended={!!ended}
        climbing={climbing}
      />
      <Dice scene={state} controls={controls} />
    </div>
  );
}

export function Picture({ scene, best }: PictureProps<Types>) {
  const ended = endedRow(scene);
  return (
    <div class="top3-picture">
      <div class="top3-stage">
        <Staircase row={ended ?? scene.view} steps={scene.view.steps} ended={!!ended} />
        <Felt scene={scene} best={best} />
      </div>
    </div>
  );
}

/** With the app's dice every move is made on the felt. */
export function Moves({ state, controls }: AtTable<Types>) {
  if (!state.setup.real_dice) return null;
  return (
    <>
      <EndButton scene={state} controls={controls} name={t("top3.nothingHigher")} />
      <UndoButton {...controls} />
    </>
  );
}
