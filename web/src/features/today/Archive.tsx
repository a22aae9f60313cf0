import "./archive.css";
import type { DailyId, GameOrDaily, Summary } from "#generated/contract";
import { addDays, dateOf, weekOf } from "../../browser/dates";
import { today } from "../../browser/today";
import { GAMES_AND_DAILIES, gameAmong, isDaily, isGame, variantOn } from "../../engine/constants";
import {
  capitalised,
  dateText,
  dotted,
  formatName,
  gameNameOn,
  marksOf,
  resultParts,
  resultText,
  seatName,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { GameTabs } from "../../ui/fields";
import { Problem } from "../../ui/Loaded";
import { Medal, medalText } from "../../ui/Medal";
import { Pager } from "../../ui/Pager";
import { replace } from "../../ui/router";
import { href } from "../../ui/routes";
import { Card, Screen } from "../../ui/Screen";
import { useMonth } from "./archive-data";
import { Continue } from "./Continue";
import type { Unfinished } from "./home-data";

const WEEK = 7;

export function Archive(props: { game?: GameOrDaily; month?: string }) {
  const game = gameAmong(GAMES_AND_DAILIES, props.game);
  const month = props.month ?? today.value.slice(0, 7);
  const first = `${month}-01`;
  const following = `${addDays(first, 31).slice(0, 7)}-01`;
  const { value, error, retry } = useMonth(game, first, following);
  const show = (date: string): void =>
    replace({ screen: "archive", game, month: date.slice(0, 7) });
  return (
    <Screen title={t("nav.archive")}>
      <GameTabs games={GAMES_AND_DAILIES} route={{ screen: "archive", game, month }} />
      <Pager
        label={capitalised(dateText(first, { month: "long", year: "numeric" }))}
        onEarlier={() => show(addDays(first, -1))}
        onLater={following <= today.value ? () => show(following) : undefined}
      />
      <Problem error={error} onRetry={retry} />
      {isDaily(game) && !error && (
        <>
          <Calendar
            game={game}
            first={first}
            dailies={value?.dailies ?? []}
            begun={value?.begun.filter((row) => row.game === game) ?? []}
          />
          {variantOn(game, first) && <p class="small muted">{t(`${game}.pitch`)}</p>}
          <p class="small muted">
            {value?.dailies.some((own) => own.medal) && t("archive.medals")} {t("archive.note")}
          </p>
        </>
      )}
      {Boolean(value?.begun.length) && <h2>{t("archive.unfinished")}</h2>}
      {value?.begun.map((row) => (
        <Continue key={row.id} row={row} />
      ))}
      {Boolean(value?.others.length) && (
        <Card title={t("archive.others")}>
          {[...(value?.others ?? [])].reverse().map((summary) => (
            <OtherGame key={summary.id} summary={summary} />
          ))}
        </Card>
      )}
    </Screen>
  );
}

function OtherGame({ summary }: { summary: Summary }) {
  const { id, result, outcome, setup, variant } = summary;
  const { format, seats = [] } = setup ?? {};
  return (
    <a class="line other-game" href={href({ screen: "game", id })}>
      {dateText(dateOf(summary.started))}{" "}
      <b>{result ? resultText(result) : t(outcome ? `archive.${outcome}` : "way.together")}</b>{" "}
      <small class="muted">
        {dotted(
          seats.length > 1 && seats.map((_, seat) => seatName(seats, seat)).join(", "),
          isGame(summary.game) && t(`variant.${variant}`),
          formatName(format ?? null),
          ...marksOf(summary),
        )}
      </small>
    </a>
  );
}

interface CalendarProps {
  game: DailyId;
  first: string;
  dailies: Summary[];
  begun: Unfinished[];
}

function Calendar({ game, first, dailies, begun }: CalendarProps) {
  const blanks = weekOf(first).indexOf(first);
  const days = Array.from({ length: 31 }, (_, place) => addDays(first, place));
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
          const result = summary?.result && resultParts(game, summary.result);
          if (date > today.value && !summary && !open) {
            return (
              <span key={date} class="muted" style={style}>
                {place + 1}
              </span>
            );
          }
          const state = summary ? (summary.late ? "late" : "done") : open ? "begun" : "missed";
          const medal = summary?.medal && {
            medal: summary.medal,
            skill: summary.hinted ? null : (summary.skill ?? null),
          };
          const changing = variantOn(game, date) && gameNameOn(game, date);
          const told = [
            dateText(date),
            changing,
            result?.main,
            medal && medalText(medal),
            t(`archive.${state}`),
          ];
          return (
            <a
              key={date}
              class={state}
              title={changing}
              style={style}
              href={href({ screen: "daily", game, date })}
              aria-current={date === today.value ? "date" : undefined}
            >
              <span class="unseen">{told.filter(Boolean).join(", ")}</span>
              <span aria-hidden="true">{place + 1}</span>
              {medal && <Medal {...medal} />}
              <b aria-hidden="true">{result?.n ?? (open && "…")}</b>
            </a>
          );
        })}
    </div>
  );
}
