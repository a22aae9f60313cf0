import { useLayoutEffect } from "preact/hooks";
import type { Types } from "#generated/games/top3";
import { holdButtons } from "../../browser/tap-shield";
import { t } from "../../i18n/sentences";
import type { AtTable, PictureProps } from "../shared/game-ui";
import { MoveButton, UndoButton } from "../shared/MoveButton";
import { Felt, RealDiceFelt } from "./Felt";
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

export function Moves({ state, controls }: AtTable<Types>) {
  const real = state.setup.real_dice;
  const ending = state.legal.includes("end");
  const rescue = ending && !real;
  // "End attempt" and the joker come to lie where Roll was.
  useLayoutEffect(() => (rescue && controls.fresh ? holdButtons(".moves") : undefined), [rescue]);
  const byItself = controls.movesByItself || (controls.tumble && state.view.kept.length > 0);
  const choosing = state.view.rolled.length > 0 && !byItself;
  return (
    <>
      {(real || ending) && (
        <MoveButton controls={controls} move="end" class="button" shortcut="KeyE">
          {t(real ? "top3.nothingHigher" : "top3.move.end")}{" "}
          <small>{ending && t("top3.endsWith", state.view)}</small>
        </MoveButton>
      )}
      {real ? (
        <UndoButton {...controls} />
      ) : (
        <MoveButton
          controls={controls}
          move="roll"
          class={rescue ? "replaced" : byItself ? "button idle" : "button primary"}
          shortcut="KeyR"
          testId="roll"
        >
          {t(choosing ? "top3.tapDie" : "move.roll")}{" "}
          <small>
            {byItself && !controls.automatic && t("top3.byItself")}
            {!byItself && !choosing && t("top3.dice", { n: state.view.dice_left })}
          </small>
        </MoveButton>
      )}
      {rescue && (
        <MoveButton controls={controls} move="joker" class="button primary">
          {t("top3.jokerFace", { face: state.view.joker?.face ?? 0 })}{" "}
          <small>{t("top3.gives", state.view.offers.joker ?? state.view)}</small>
        </MoveButton>
      )}
    </>
  );
}
