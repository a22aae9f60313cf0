import { useState } from "preact/hooks";
import { ask } from "../engine/client";
import { facts } from "../engine/facts";
import { t } from "../i18n/language";
import { storedRecord } from "../store/games";
import { gameUi } from "../table/game-ui";
import { gameOr } from "../ui/fields";
import { Loaded } from "../ui/Loaded";
import { useLoad } from "../ui/load";
import { Screen } from "../ui/Screen";
import { NotFound } from "./NotFound";

const COUNTS = Array.from({ length: facts.limits.players }, (_, place) => String(place + 1));

/** `#/sheet/GAME` is blank, and `#/sheet/GAME/ID` is filled in. */
export function SheetScreen({ path: [named, id] }: { path: string[] }) {
  const game = gameOr(named);
  const { Sheet } = gameUi(game);
  const [players, setPlayers] = useState("4");
  const loaded = useLoad(async () => {
    const record = id && (await storedRecord(id));
    const table = record ? await ask("open_game", { record }) : null;
    return table?.game === game ? table : null;
  }, []);
  if (!Sheet) return <NotFound />;
  return (
    <Screen title={`${t(`${game}.name`)} · ${t("sheet.title")}`} class="printable">
      <Loaded from={loaded}>
        {(table) => (
          <>
            {!table && (
              <label class="field inline">
                <span>{t("setup.players")}</span>
                <select value={players} onChange={(event) => setPlayers(event.currentTarget.value)}>
                  {COUNTS.map((count) => (
                    <option key={count}>{count}</option>
                  ))}
                </select>
              </label>
            )}
            <Sheet table={table ?? undefined} players={table?.scores.length ?? Number(players)} />
            <div class="footer row">
              {table && (
                <a class="button" href={`#/sheet/${game}`}>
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
