import { useState } from "preact/hooks";
import type { DailyGameId, Standing } from "#generated/contract";
import { addDays } from "../../browser/dates";
import { today } from "../../browser/today";
import { settings } from "../../data/preferences";
import { Emblem } from "../../games/Emblem";
import {
  capitalised,
  dateText,
  dotted,
  gameName,
  personName,
  resultText,
  WITH_WEEKDAY,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Loaded, Problem } from "../../ui/Loaded";
import { Pager } from "../../ui/Pager";
import { href } from "../../ui/routes";
import { Card } from "../../ui/Screen";
import { type Channel, SendButtons, useSending } from "../../ui/sending";
import { reveal, useDay, useStandingsText } from "./league-data";
import { Standings, standingMarks } from "./Standings";

export interface DayProps {
  game: DailyGameId;
  date: string;
  onDate(date: string): void;
}

export function Day({ game, date, onDate }: DayProps) {
  return (
    <>
      <Pager
        label={capitalised(dateText(date, WITH_WEEKDAY))}
        onEarlier={() => onDate(addDays(date, -1))}
        onLater={date < today.value ? () => onDate(addDays(date, 1)) : undefined}
      />
      <DayResults key={game + date} game={game} date={date} />
    </>
  );
}

export function DayResults({ game, date }: Omit<DayProps, "onDate">) {
  const [sharing, setSharing] = useState(false);
  return (
    <Loaded from={useDay(game, date)}>
      {({ rows, revealed }) => {
        if (!rows.length) return <p class="card">{t("friends.empty")}</p>;
        if (!revealed) return <Invitation game={game} date={date} rows={rows} />;
        return (
          <>
            <Standings rows={rows} />
            <button type="button" class="button" onClick={() => setSharing(true)}>
              {t("friends.shareStandings")}
            </button>
            {sharing && (
              <ShareStandings
                title={dotted(gameName(game), date)}
                rows={rows}
                onClose={() => setSharing(false)}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Invitation({ game, date, rows }: Omit<DayProps, "onDate"> & { rows: Standing[] }) {
  const names = [...new Set(rows.map(personName))].sort().join(", ");
  return (
    <Card title={t("friends.played", { names })}>
      <div class="daily">
        <p>
          {t("friends.invite", { game: gameName(game), date: dateText(date) })}{" "}
          <small class="muted">{t(`${game}.pitch`)}</small>
        </p>
        <Emblem game={game} />
      </div>
      <a class="button primary" href={href({ screen: "daily", game, date })}>
        {t("friends.playSame")}
      </a>
      <button type="button" class="button" onClick={() => reveal(game, date)}>
        {t("friends.look")}
      </button>
    </Card>
  );
}

function lineOf(row: Standing): string {
  const name = personName(row.me ? { ...row, me: false, name: settings.value.nickname } : row);
  const place = row.place ? `${row.place}.` : "–";
  return dotted(`${place} ${name}: ${resultText(row.result)}`, ...standingMarks(row));
}

function ShareStandings({
  title,
  rows,
  onClose,
}: {
  title: string;
  rows: Standing[];
  onClose(): void;
}) {
  const { shown, outcome, send } = useSending();
  const { loaded, onShared } = useStandingsText(
    [dotted("Dice O’Clock", title), ...rows.map(lineOf)],
    rows,
  );
  const sendNow = (channel: Channel): void => {
    onShared();
    void send(channel, loaded.value ?? "");
  };
  return (
    <Dialog title={t("friends.shareStandings")} onClose={onClose}>
      <Problem error={loaded.error} onRetry={loaded.retry} />
      <pre ref={shown} class="share-text" data-testid="table-text" onCopy={onShared}>
        {loaded.value}
      </pre>
      <SendButtons outcome={outcome} ready={Boolean(loaded.value)} onSend={sendNow} />
    </Dialog>
  );
}
