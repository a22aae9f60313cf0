// The score sheet of a game with real dice, on which any turn can be corrected.

import "./scorekeeper.css";
import { useEffect } from "preact/hooks";
import type { GameState, ScoreSheet } from "#generated/contract";
import { goBack } from "../../../browser/history";
import { stayAwake } from "../../../browser/wake-lock";
import { gameUi } from "../../../games/registry";
import type { ScorekeepingUi } from "../../../games/shared/game-ui";
import { dotted, marksOf, nameAtTable } from "../../../i18n/format";
import { t } from "../../../i18n/sentences";
import { IconButton } from "../../../ui/Icon";
import { Problem } from "../../../ui/Loaded";
import { replace } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { useCorrecting } from "../sheet-game";
import { Desk } from "./Desk";
import { Paper } from "./Paper";

const FELT_HUE = 158;

export function Scorekeeper({ state, sheet }: { state: GameState; sheet: ScoreSheet }) {
  const { Sheet, scorekeeping } = gameUi(state.game);
  const { correcting, news } = useCorrecting(state, sheet);
  const proposal = correcting.proposal.value;
  const over = state.to_move === null;
  useEffect(() => (over ? undefined : stayAwake()), [over]);
  const given = { state, sheet, correcting, ui: scorekeeping as ScorekeepingUi };
  const problem = <Problem error={correcting.error.value} />;
  return (
    <Screen
      title={t("sheet.title")}
      note={dotted(nameAtTable(state.game, state.setup.variant), ...marksOf(state))}
      class={`scorekeeper printable${Sheet ? " own-print" : ""}${proposal ? " correcting" : ""}`}
      tint={FELT_HUE}
      tools={
        <IconButton
          icon="undo"
          label={t("sheet.undo")}
          data-testid="undo-correction"
          disabled={!sheet.can_undo || proposal !== null}
          onClick={correcting.undo}
        />
      }
    >
      <Paper {...given} proposal={proposal} />
      <p class="unseen" role="status">
        {news && !proposal && t(`sheet.${news}`)}
      </p>
      {proposal ? (
        <Desk {...given} proposal={proposal}>
          {problem}
        </Desk>
      ) : (
        <div class="desk stack">
          {problem}
          <p class="centred" data-testid="sheet-news">
            {t(news ? `sheet.${news}` : sheet.cells[0]?.rolls.length ? "sheet.tap" : "sheet.empty")}
          </p>
          <div class="row desk-answers">
            <button type="button" class="button" data-testid="print" onClick={() => print()}>
              {t("sheet.print")}
            </button>
            <button
              type="button"
              class="button primary"
              data-testid="to-game"
              onClick={() => goBack() || replace({ screen: "game", id: state.id })}
            >
              {t(over ? "sheet.toResult" : "sheet.toTable")}
            </button>
          </div>
        </div>
      )}
      {Sheet && (
        <div class="for-print">
          <Sheet state={state} players={state.scores.length} />
        </div>
      )}
    </Screen>
  );
}
