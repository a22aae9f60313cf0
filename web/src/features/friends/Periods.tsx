// The tables of a week, a month and all time.

import type { ComponentChildren } from "preact";
import type { DailyId, PeriodStanding } from "#generated/contract";
import { addDays, weekOf } from "../../browser/dates";
import { today } from "../../browser/today";
import { constants } from "../../engine/constants";
import { capitalised, dateText, dotted, gameName, postedName, SHORT_DATE } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { CountedSoFar, Loaded } from "../../ui/Loaded";
import type { Load } from "../../ui/loading";
import { Pager } from "../../ui/Pager";
import type { PeriodProps } from "./Day";
import { useAllTime, useCrowned, useMonth, usePlainPost, useWeek } from "./league-data";
import { BestPlay, bestPlayers, Podium } from "./Podium";
import { Line } from "./Standings";
import { TableFooter } from "./TableFooter";
import { WeekGrid } from "./WeekGrid";

/** A longer text would not fit a message. */
const ROWS_POSTED = 25;
const POINTS = { points: constants.place_points.join(", ") };

type Counted = Parameters<typeof CountedSoFar>[0]["counted"];

interface TableProps {
  game: DailyId;
  label: string;
  loaded: Load<{ rows: PeriodStanding[]; graded: boolean; counted?: Counted }>;
  /** Crowns go to the winners of the week before this date. */
  date: string;
  by: "points" | "days_won";
  note: string;
  children?: ComponentChildren;
}

function Table({ game, label, loaded, date, by, note, children }: TableProps) {
  const crowned = useCrowned(game, date);
  const all = loaded.value?.rows ?? [];
  const counted = loaded.value?.counted;
  const figure = (row: PeriodStanding): string => t(`friends.${by}`, { n: row[by] });
  const weeks = ({ weeks_won: n }: PeriodStanding): string =>
    by === "days_won" && n ? t("friends.weeks_won", { n }) : "";
  const lines = (nickname: string): string[] => {
    const best = bestPlayers(all);
    const names = best.map((row) => postedName(row, nickname)).join(", ");
    const rows = all.map((row) => {
      const crown = crowned.includes(row.person) ? " 👑" : "";
      return dotted(
        `${row.place}. ${postedName(row, nickname)}${crown}: ${figure(row)}`,
        weeks(row),
      );
    });
    return [
      dotted("Dice O’Clock", gameName(game), label),
      ...rows.slice(0, ROWS_POSTED),
      ...(rows.length > ROWS_POSTED ? [t("paste.more", { n: rows.length - ROWS_POSTED })] : []),
      ...(best[0] ? [`🧠${best[0].skill} ${t("friends.bestPlay", { names })}`] : []),
    ];
  };
  const usePost = () => usePlainPost(lines, [all, crowned]);
  return (
    <>
      <CountedSoFar counted={counted} />
      <Loaded from={loaded}>
        {({ rows, graded }) =>
          rows.length ? (
            <>
              <Podium {...{ rows, crowned }} figure={(row) => row[by]} />
              <BestPlay rows={rows} mean pending={!graded && constants.scoring[game].solved} />
              <ol class="card standings">
                {rows.map((row) => (
                  <Line
                    key={row.person}
                    person={row}
                    crowned={crowned}
                    figure={figure(row)}
                    note={dotted(
                      t("friends.daysPlayed", { n: row.played }),
                      row.skill !== null && t("friends.skill.short", { n: row.skill }),
                    )}
                    rest={weeks(row)}
                    to={
                      row.me
                        ? { screen: "stats", game }
                        : { screen: "friend", id: String(row.person), game }
                    }
                  />
                ))}
              </ol>
              {children}
              <p class="small muted">{note}</p>
            </>
          ) : (
            !counted && <p class="card">{t("friends.empty")}</p>
          )
        }
      </Loaded>
      <TableFooter
        usePost={all.length && !counted ? usePost : undefined}
        namesPlayer={all.some((row) => row.me)}
      />
    </>
  );
}

export function Week({ game, date, onDate }: PeriodProps) {
  const [monday = date] = weekOf(date);
  const ends = [monday, addDays(monday, 6)];
  const label = ends.map((day) => dateText(day, SHORT_DATE)).join(" – ");
  return (
    <>
      <Pager
        label={label}
        onEarlier={() => onDate(addDays(date, -7))}
        onLater={addDays(monday, 6) < today.value ? () => onDate(addDays(date, 7)) : undefined}
      />
      <WeekTable key={game + monday} {...{ game, date, label }} />
    </>
  );
}

type OnePeriod = Pick<TableProps, "game" | "date" | "label">;

function WeekTable(props: OnePeriod) {
  const loaded = useWeek(props.game, props.date);
  return (
    <Table {...props} loaded={loaded} by="points" note={t("friends.weekNote", POINTS)}>
      {loaded.value && <WeekGrid week={loaded.value} />}
    </Table>
  );
}

export function Month({ game, date, onDate }: PeriodProps) {
  const first = `${date.slice(0, 7)}-01`;
  const following = `${addDays(first, 31).slice(0, 7)}-01`;
  const label = capitalised(dateText(first, { month: "long", year: "numeric" }));
  return (
    <>
      <Pager
        label={label}
        onEarlier={() => onDate(addDays(first, -1))}
        onLater={following <= today.value ? () => onDate(following) : undefined}
      />
      <MonthTable key={game + first} {...{ game, date, label }} />
    </>
  );
}

function MonthTable({ game, date, label }: OnePeriod) {
  const loaded = useMonth(game, date.slice(0, 7));
  const note = t("friends.monthNote", POINTS);
  return <Table {...{ game, label, loaded, note }} date={today.value} by="points" />;
}

export const AllTime = ({ game }: PeriodProps) => <AllTimeTable key={game} game={game} />;

function AllTimeTable({ game }: { game: DailyId }) {
  const [label, note] = [t("friends.tab.all"), t("friends.allNote")];
  return (
    <Table {...{ game, label, note }} loaded={useAllTime(game)} date={today.value} by="days_won" />
  );
}
