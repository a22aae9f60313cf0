// Opens a game by its address, and shows its table or its result.

import { useEffect } from "preact/hooks";
import { replace } from "../browser/router";
import { isDate, readClock, today } from "../browser/today";
import { ask, EngineError } from "../engine/client";
import { GAMES } from "../engine/facts";
import { dateText } from "../i18n/format";
import { t } from "../i18n/language";
import { ResultScreen } from "../result/ResultScreen";
import { exportBackup } from "../store/backup";
import { dailyId, storedRecord } from "../store/games";
import { takeBegun } from "../table/begin";
import { Guide } from "../table/Guide";
import { Session } from "../table/session";
import { TableScreen } from "../table/TableScreen";
import { Countdown } from "../ui/Countdown";
import { Problem, Waiting } from "../ui/Loaded";
import { type Load, useLoad } from "../ui/load";
import { Card, Screen } from "../ui/Screen";
import { NotFound } from "./NotFound";

async function resume(id: string): Promise<Session | null> {
  const record = await storedRecord(id);
  if (record === null) return null;
  return new Session(takeBegun(id) ?? (await ask("open_game", { record })), record);
}

/** `#/game/ID` */
export function Game({ path: [id = ""] }: { path: string[] }) {
  const loaded = useLoad(async () => {
    const session = await resume(id);
    if (!session) throw new EngineError("missing", "missing");
    return session;
  }, []);
  return loaded.value ? (
    <Playing session={loaded.value} />
  ) : (
    <Opening title="Dice O’Clock" loaded={loaded} />
  );
}

/** `#/daily/GAME/DATE`, or today's without the date. */
export function Daily({ path: [game = "", date] }: { path: string[] }) {
  const known = GAMES.includes(game);
  useEffect(() => {
    if (known && !date) replace(`daily/${game}/${readClock().today}`);
  }, []);
  if (!known || (date && !isDate(date))) return <NotFound />;
  return date ? <Day game={game} date={date} /> : null;
}

function Day({ game, date }: { game: string; date: string }) {
  const open = async (): Promise<Session | null> => {
    // A day is begun by its first move. Until then it is dealt afresh when the date changes.
    if (loaded.value?.table.peek().count) return loaded.value;
    const resumed = await resume(dailyId(game, date));
    if (resumed || date > today.peek()) return resumed;
    return new Session(await ask("new_daily", { game, date, ...readClock() }), null);
  };
  const loaded: Load<Session | null> = useLoad(open, [today.value]);
  const title = `${t(`${game}.name`)} · ${dateText(date)}`;
  if (loaded.value) return <Playing key={loaded.value} session={loaded.value} />;
  if (loaded.value === undefined) return <Opening title={title} loaded={loaded} game={game} />;
  return (
    <Screen title={title}>
      <Card>
        <p class="centred">{t("daily.notYet")}</p>
        <Countdown until={date} sentence="daily.opensIn" />
      </Card>
      <a class="button primary" href={`#/daily/${game}`}>
        {t("daily.playToday")}
      </a>
    </Screen>
  );
}

function Playing({ session }: { session: Session }) {
  useEffect(() => session.attend(), []);
  const over = session.table.value.to_move === null && session.settled.value;
  return over ? <ResultScreen session={session} /> : <TableScreen session={session} />;
}

function Opening({ title, loaded, game }: { title: string; loaded: Load<unknown>; game?: string }) {
  const { error } = loaded;
  const unreadable = error?.cause === "damaged" || error?.cause === "newer";
  return (
    <Screen title={title}>
      {error ? <Problem error={error} /> : game ? <Guide game={game} /> : <Waiting />}
      {unreadable && (
        <Card>
          <p>{t("error.keptUntouched")}</p>
          <button type="button" class="button" onClick={exportBackup}>
            {t("backup.export")}
          </button>
        </Card>
      )}
    </Screen>
  );
}
