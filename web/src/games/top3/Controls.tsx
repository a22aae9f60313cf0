import type { Types } from "#generated/games/top3";
import { t } from "../../i18n/sentences";
import type { AtTable, PictureProps } from "../shared/game-ui";
import { MoveButton } from "../shared/MoveButton";
import { Felt } from "./Felt";
import { EndButton } from "./Pick";
import { RealDiceFelt } from "./RealDiceFelt";
import { Staircase } from "./Staircase";
import { endedRow } from "./view";

export function Stage({ state, controls, flat }: AtTable<Types>) {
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
      <Dice scene={state} {...{ controls, flat }} />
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

/** With the app's dice every move is made on the felt, but a flat table's seats have Roll. */
export function Moves({ state, controls, flat }: AtTable<Types>) {
  if (state.setup.real_dice)
    return <EndButton scene={state} controls={controls} name={t("top3.nothingHigher")} />;
  if (!flat) return null;
  const { offered, movesByItself } = controls;
  const rolls = offered.includes("roll");
  const choosing = offered.length > 0 && !movesByItself && t("top3.tapDie");
  return (
    <MoveButton
      controls={controls}
      move="roll"
      class="button primary"
      shortcut="KeyR"
      testId="roll"
    >
      {t("move.roll")}{" "}
      <small>{rolls ? t("top3.dice", { n: state.view.dice_left }) : choosing}</small>
    </MoveButton>
  );
}
