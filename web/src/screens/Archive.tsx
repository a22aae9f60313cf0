import { useState } from "preact/hooks";
import { replace } from "../browser/router";
import { addDays, dateOf, isDate, noonOf, today } from "../browser/today";
import { gameFacts } from "../engine/facts";
import type { Summary } from "../engine/types";
import { capitalised, dateText, resultText } from "../i18n/format";
import { t } from "../i18n/language";
import { readAll, type Unfinished } from "../store/database";
import { discardGame } from "../store/games";
import { Confirm } from "../ui/Dialog";
import { GameChoice, gameOr } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { useLoad } from "../ui/load";
import { Pager } from "../ui/Pager";
import { Card, Screen } from "../ui/Screen";
import { Continue, gamesInProgress } from "./Home";

const WEEK = 7;

/** `#/archive/GAME/YYYY-MM` */
export function Archive({ path }: { path: string[] }) {
  const game = gameOr(path[0]);
  const month = isDate(`${path[1]}-01`) ? `${path[1]}` : today.value.slice(0, 7);
  const first = `${month}-01`;
  const following = `${addDays(first, 31).slice(0, 7)}-01`;
  const [discarding, setDiscarding] = useState<string>();
  const [discards, setDiscards] = useState(0);
  const { value } = useLoad(async () => {
    const [from, to] = [first, following].map((date) => noonOf(date).setHours(0));
    const own = <Row extends { game: string }>(rows: Row[]): Row[] =>
      rows.filter((row) => row.game === game);
    return {
      dailies: own(await readAll("summaries", "date", first, following)).filter(
        (s) => s.mode === "daily",
      ),
      others: own(await readAll("summaries", "started", from, to)).filter(
        (s) => s.mode !== "daily",
      ),
      begun: own(await gamesInProgress()),
    };
  }, [game, month, discards]);
  const show = (date: string, chosen = game): void =>
    replace(`archive/${chosen}/${date.slice(0, 7)}`);
  const discard = async (): Promise<void> => {
    if (discarding) await discardGame(discarding);
    setDiscards(discards + 1);
  };
  return (
    <Screen title={t("nav.archive")}>
      <GameChoice value={game} onChange={(chosen) => show(first, chosen)} />
      <Pager
        label={capitalised(dateText(first, { month: "long", year: "numeric" }))}
        onEarlier={() => show(addDays(first, -1))}
        onLater={following <= today.value ? () => show(following) : undefined}
      />
      <Calendar
        game={game}
        first={first}
        dailies={value?.dailies ?? []}
        begun={value?.begun ?? []}
      />
      <p class="small muted">{t("archive.note")}</p>
      {value?.begun.map((row) => (
        <div key={row.id} class="discardable">
          <Continue row={row} />
          {row.mode === "free" && (
            <IconButton
              icon="close"
              label={t("archive.discard")}
              onClick={() => setDiscarding(row.id)}
            />
          )}
        </div>
      ))}
      {Boolean(value?.others.length) && (
        <Card title={t("archive.others")}>
          {[...(value?.others ?? [])].reverse().map((summary) => (
            <a key={summary.id} class="line" href={`#/game/${summary.id}`}>
              {dateText(dateOf(new Date(summary.started)))} <b>{outcomeText(summary)}</b>
            </a>
          ))}
        </Card>
      )}
      {discarding && (
        <Confirm
          title={t("archive.discard")}
          action={t("archive.discardNow")}
          danger
          onConfirm={discard}
          onClose={() => setDiscarding(undefined)}
        >
          <p>{t("archive.discardWarning")}</p>
        </Confirm>
      )}
    </Screen>
  );
}

const outcomeText = ({ result, outcome }: Summary): string =>
  result ? resultText(result) : t(outcome ? `archive.${outcome}` : "way.together");

function Calendar(props: { game: string; first: string; dailies: Summary[]; begun: Unfinished[] }) {
  const { game, first, dailies, begun } = props;
  const blanks = (noonOf(first).getDay() + WEEK - 1) % WEEK;
  const days = Array.from({ length: 31 }, (_, place) => addDays(first, place));
  const { measure } = gameFacts(game);
  return (
    <div class="calendar">
      {Array.from({ length: WEEK }, (_, place) => (
        <small key={place} class="muted" aria-hidden="true">
          {dateText(addDays(first, place - blanks), { weekday: "short" })}
        </small>
      ))}
      {days
        .filter((date) => date.startsWith(first.slice(0, 7)))
        .map((date, place) => {
          const summary = dailies.find((own) => own.date === date);
          const open = begun.some((row) => row.mode === "daily" && row.date === date);
          const style = place ? undefined : { gridColumn: blanks + 1 };
          const n = summary?.result?.[measure];
          if (date > today.value && !summary && !open) {
            return (
              <span key={date} class="muted" style={style}>
                {place + 1}
              </span>
            );
          }
          const state = summary ? (summary.late ? "late" : "done") : open ? "begun" : "missed";
          const told = [
            dateText(date),
            n !== undefined && t(`unit.${measure}`, { n }),
            t(`archive.${state}`),
          ];
          return (
            <a
              key={date}
              class={state}
              style={style}
              href={`#/daily/${game}/${date}`}
              aria-current={date === today.value ? "date" : undefined}
            >
              <span class="unseen">{told.filter(Boolean).join(", ")}</span>
              <span aria-hidden="true">{place + 1}</span>
              <b aria-hidden="true">{n ?? (open && "…")}</b>
            </a>
          );
        })}
    </div>
  );
}
