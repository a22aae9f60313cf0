import "./parts.css";
import type { Types } from "#generated/games/second_chance";
import { t } from "../../i18n/sentences";
import { Card } from "../../ui/Screen";
import type { AtTable } from "../shared/game-ui";
import { Points } from "../shared/lesson";
import { MoveButton } from "../shared/MoveButton";

export function Stage({ state, controls }: AtTable<Types>) {
  const face = state.view.held || state.rolled?.[0];
  return <p class="second-chance-die">{(!controls.tumble && face) || "?"}</p>;
}

export function Moves({ controls }: AtTable<Types>) {
  return (
    <>
      <MoveButton controls={controls} move="keep" class="button" shortcut="KeyS">
        {t("second_chance.keep")}
      </MoveButton>
      <MoveButton
        controls={controls}
        move="roll"
        class="button primary"
        shortcut="KeyR"
        testId="roll"
      >
        {t("move.roll")}
      </MoveButton>
    </>
  );
}

export function Rules() {
  return (
    <Card title={t("second_chance.name")}>
      <Points keys={["second_chance.rules"]} />
    </Card>
  );
}
