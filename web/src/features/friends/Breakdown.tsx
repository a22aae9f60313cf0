// What one row's score is made of.

import type { ComponentChildren } from "preact";
import type { DailyId, DayScore, Mark, TableRow } from "#generated/contract";
import { dailyUi } from "../../dailies/registry";
import { capitalised, dateText, dotted, personName, SHORT_DATE } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { botAvatar } from "../../ui/avatars";
import { Dialog } from "../../ui/Dialog";
import { avatarOf, Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { href } from "../../ui/routes";
import type { ShownTable } from "./league-data";
import { DailySign } from "./Signs";
import { bestDailyText, dailyText } from "./table-words";

interface BreakdownProps {
  table: ShownTable;
  row: TableRow | Mark;
  onClose(): void;
}

export function Breakdown({ table: { period, title, graded }, row, onClose }: BreakdownProps) {
  const person = "person" in row ? row : undefined;
  const [day] = row.days;
  return (
    <Dialog title={person ? personName(person) : t("bot.watchmaker")} onClose={onClose}>
      <div class="remark">
        <Face avatar={avatarOf(person) ?? botAvatar("watchmaker")} />
        <p class="small">
          <b class="own-line">{title}</b>{" "}
          {t(graded ? `ranking.rule.${period}` : "ranking.counting")}
        </p>
        {period !== "all" && <b class="whole-score serif">{row.score}</b>}
      </div>
      <ul class="card made-of" data-testid="breakdown">
        {period === "all" && person && <Wins row={person} />}
        {period === "day" && day ? (
          <Dailies day={day} />
        ) : (
          row.days.map((own) => <OneDay key={own.date} day={own} />)
        )}
      </ul>
      {person?.tie_broken && <p class="small">{t("ranking.tie")}</p>}
      {!person && <p class="small">{t("ranking.mark.meaning")}</p>}
      {period === "day" && day?.dailies.some(({ skill }) => skill !== null) && (
        <p class="small muted">{t("ranking.mean.meaning")}</p>
      )}
      {person && (
        <a
          class="button"
          href={href(
            person.me ? { screen: "stats" } : { screen: "friend", id: `${person.person}` },
          )}
        >
          {t(person.me ? "stats.title" : "ranking.against")}
        </a>
      )}
    </Dialog>
  );
}

interface PartProps {
  sign: DailyId | undefined;
  /** The day's table that it leads to, or with `game` that daily's own. */
  to: { date: string; game?: DailyId };
  title: string;
  score: number;
  counts: boolean;
  children: ComponentChildren;
}

const Part = ({ sign, to, title, score, counts, children }: PartProps) => (
  <li>
    <a href={href({ screen: "friends", tab: "day", ...to })}>
      {sign && <DailySign game={sign} />}
      <span>
        {title} <small class="muted own-line">{children}</small>
      </span>{" "}
      <b class={counts ? "serif brass" : "serif muted"}>{score}</b>
      <Icon name="next" />
    </a>
  </li>
);

const Dailies = ({ day: { date, dailies } }: { day: DayScore }) =>
  dailies.map((own, place) => {
    const { game, score, skill, result_score: n } = own;
    return (
      <Part
        key={game}
        sign={game}
        to={{ game, date }}
        title={dailyText(own, date)}
        score={score}
        counts={!place}
      >
        {skill === null || n === null
          ? dailyUi(game).words?.scoring()
          : t("ranking.mean", { skill, n })}
      </Part>
    );
  });

const OneDay = ({ day }: { day: DayScore }) => (
  <Part
    sign={day.dailies[0]?.game}
    to={{ date: day.date }}
    title={capitalised(dateText(day.date, { weekday: "short", ...SHORT_DATE }))}
    score={day.score}
    counts={day.counted}
  >
    {dotted(bestDailyText(day), !day.counted && t("ranking.dropped"))}
  </Part>
);

function Wins({ row }: { row: TableRow }) {
  const figures = [
    [t("ranking.weeksWon"), row.weeks_won],
    [t("ranking.daysWon.all"), row.days_won],
    [t("ranking.played"), row.played],
  ];
  return figures.map(([label, n]) => (
    <li key={label}>
      <p>
        <span>{label}</span> <b class="serif">{n}</b>
      </p>
    </li>
  ));
}
