import { useState } from "preact/hooks";
import { BASE } from "../../browser/scope";
import { memory, settings } from "../../browser/settings";
import { addDays, today } from "../../browser/today";
import { ask } from "../../engine/client";
import type { Standing } from "../../engine/types";
import { capitalised, dateText, personName, resultText } from "../../i18n/format";
import { t } from "../../i18n/language";
import { Standings, standingMarks } from "../../result/Standings";
import { read, readAll } from "../../store/database";
import { dailyId } from "../../store/games";
import { arrivals } from "../../store/league";
import { roster } from "../../store/profile";
import { Dialog } from "../../ui/Dialog";
import { Emblem } from "../../ui/Emblem";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/load";
import { Pager } from "../../ui/Pager";
import { Card } from "../../ui/Screen";
import { SendButtons, useSending } from "../../ui/sending";

export interface DayProps {
  game: string;
  date: string;
  onDate(date: string): void;
}

const LOOKS_REMEMBERED = 100;

/** A day's details are a spoiler until the player has finished it or chooses to look. */
export async function isRevealed(game: string, date: string): Promise<boolean> {
  const id = dailyId(game, date);
  return memory.value.lookedAt.includes(id) || (await read("summaries", id)) !== undefined;
}

export function DayTable({ game, date, onDate }: DayProps) {
  return (
    <>
      <Pager
        label={capitalised(dateText(date, { weekday: "long", day: "numeric", month: "long" }))}
        onEarlier={() => onDate(addDays(date, -1))}
        onLater={date < today.value ? () => onDate(addDays(date, 1)) : undefined}
      />
      <DayResults key={game + date} game={game} date={date} />
    </>
  );
}

export function DayResults({ game, date }: { game: string; date: string }) {
  const [sharing, setSharing] = useState(false);
  const { lookedAt } = memory.value;
  const loaded = useLoad(async () => {
    const results = (await readAll("results", "date", date)).filter(
      (result) => result.game === game,
    );
    const rows = await ask("standings", { results, roster: roster() });
    return { rows, revealed: await isRevealed(game, date) };
  }, [lookedAt, arrivals.value]);
  const look = (): void =>
    memory.set({ lookedAt: [...lookedAt, dailyId(game, date)].slice(-LOOKS_REMEMBERED) });
  return (
    <Loaded from={loaded}>
      {({ rows, revealed }) => {
        if (!rows.length) return <p class="card">{t("friends.empty")}</p>;
        if (!revealed) {
          const names = [...new Set(rows.map(personName))].sort().join(", ");
          return (
            <Card title={t("friends.played", { names })}>
              <div class="daily">
                <p>
                  {t("friends.invite", { game: t(`${game}.name`), date: dateText(date) })}{" "}
                  <small class="muted">{t(`${game}.pitch`)}</small>
                </p>
                <Emblem game={game} />
              </div>
              <a class="button primary" href={`#/daily/${game}/${date}`}>
                {t("friends.playSame")}
              </a>
              <button type="button" class="button" onClick={look}>
                {t("friends.look")}
              </button>
            </Card>
          );
        }
        return (
          <>
            <Standings rows={rows} />
            <button type="button" class="button" onClick={() => setSharing(true)}>
              {t("friends.shareTable")}
            </button>
            {sharing && (
              <ShareTable
                title={`${t(`${game}.name`)} · ${date}`}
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

function ShareTable({
  title,
  rows,
  onClose,
}: {
  title: string;
  rows: Standing[];
  onClose(): void;
}) {
  const { shown, outcome, send } = useSending();
  const { nickname } = settings.value;
  const { value: text } = useLoad(() => {
    const lines = rows.map((row) => {
      const name = personName(row.me ? { ...row, me: false, name: nickname } : row);
      const line = `${row.place ? `${row.place}.` : "–"} ${name}: ${resultText(row.result)}`;
      return [line, ...standingMarks(row)].join(" · ");
    });
    // In order of arrival, so that the reader counts the same one of a player's two results.
    const codes = [...rows].sort((a, b) => a.received - b.received).map((row) => row.code);
    const signed = { player: roster().me, nickname, site: BASE };
    return ask("share_table", { lines: [`Dice O’Clock · ${title}`, ...lines], codes, ...signed });
  }, []);
  return (
    <Dialog title={t("friends.shareTable")} onClose={onClose}>
      <pre ref={shown} class="share-text" data-testid="table-text">
        {text}
      </pre>
      <SendButtons
        outcome={outcome}
        ready={Boolean(text)}
        onSend={(way) => send(way, text ?? "")}
      />
    </Dialog>
  );
}
