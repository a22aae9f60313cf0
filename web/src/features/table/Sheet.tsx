import { useState } from "preact/hooks";
import type { GameId } from "#generated/contract";
import { constants, GAMES, gameAmong } from "../../engine/constants";
import { gameUi } from "../../games/registry";
import { dotted, gameName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Loaded } from "../../ui/Loaded";
import { NotFound } from "../../ui/NotFound";
import { href } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import { Scorekeeper } from "./sheet/Scorekeeper";
import { useSheetGame } from "./sheet-game";

const COUNTS = Array.from({ length: constants.limits.players }, (_, place) => String(place + 1));

/** Blank, unless `id` names a game. */
export function SheetScreen({ game: named, id }: { game?: GameId; id?: string }) {
  const game = gameAmong(GAMES, named);
  const { Sheet } = gameUi(game);
  const [players, setPlayers] = useState("4");
  const loaded = useSheetGame(game, id);
  const { state, sheet } = loaded.value ?? {};
  if (state && sheet && !loaded.error) return <Scorekeeper {...{ state, sheet }} />;
  if (!Sheet && loaded.value && !loaded.error) return <NotFound />;
  return (
    <Screen title={dotted(gameName(game), t("sheet.title"))} class="printable wide score-sheet">
      <Loaded from={loaded}>
        {() => (
          <>
            {!state && (
              <label class="field inline">
                <span>{t("setup.players")}</span>
                <select value={players} onChange={(event) => setPlayers(event.currentTarget.value)}>
                  {COUNTS.map((count) => (
                    <option key={count}>{count}</option>
                  ))}
                </select>
              </label>
            )}
            {Sheet && <Sheet state={state} players={state?.scores.length ?? Number(players)} />}
            <div class="footer row">
              {state && (
                <a class="button" href={href({ screen: "sheet", game })}>
                  {t("sheet.blank")}
                </a>
              )}
              <button type="button" class="button primary" onClick={() => print()}>
                {t("sheet.print")}
              </button>
            </div>
          </>
        )}
      </Loaded>
    </Screen>
  );
}
