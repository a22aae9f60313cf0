// A friend's link: an invitation, or the verdict for somebody who has played those dice.

import type { ComponentChildren } from "preact";
import type { DailyGameId, Person, SharedResult } from "#generated/contract";
import { BASE } from "../../browser/scope";
import { today } from "../../browser/today";
import { DAILY_GAMES, gameOfCode } from "../../engine/facts";
import {
  dailyName,
  dateText,
  dotted,
  formatName,
  personName,
  resultParts,
  variantName,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Loaded, Problem } from "../../ui/Loaded";
import { OnwardTile } from "../../ui/OnwardTile";
import { href } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import { SeriesActions } from "../challenges/SeriesActions";
import { SeriesCard } from "../challenges/SeriesCard";
import { useSeriesOn } from "../challenges/series-data";
import { IsThisYou } from "../friends/Claim";
import { Standings } from "../friends/Standings";
import { TakeThere } from "../post/TakeThere";
import { verdictText } from "../result/verdict";
import { useBeginning } from "../table/begin";
import { Guide } from "../table/Guide";
import { Invitation, Outcome } from "./Invitation";
import { RemovedSenders, Tomorrow } from "./Notices";
import { problemText } from "./problem-text";
import { type Received, senderOf, useContest, useDayContests, useLink } from "./receiving";

export function Link({ codes }: { codes: string }) {
  const { value, error, retry } = useLink(codes);
  return (
    <Screen title="Dice O’Clock" class="link">
      <Problem error={error} onRetry={retry} />
      {value && (
        <Arrived received={value} link={BASE + href({ screen: "r", codes })} onChanged={retry} />
      )}
      {!value && !error && <Guide game={gameOfCode(codes)} />}
    </Screen>
  );
}

function Arrived(props: { received: Received; link: string; onChanged(): void }) {
  const { received, link, onChanged } = props;
  const cause = received.problems[0]?.cause ?? (received.results.length ? null : "damaged");
  const first = received.results.find((result) => !senderOf(received, result)?.removed);
  const from = first && senderOf(received, first);
  const claiming = <IsThisYou senders={received.senders} />;
  const carried = received.senders.some(({ like_me, me }) => like_me && !me);
  const extras = (
    <>
      <TakeThere link={link} />
      {!carried && claiming}
    </>
  );
  const open = first && from && (first.date ?? "") <= today.value;
  return (
    <>
      {cause && (
        <p class="card problem" role="alert">
          {problemText(cause)}
        </p>
      )}
      {received.restoredDays > 0 && (
        <p class="good centred">{t("friends.restored", { n: received.restoredDays })}</p>
      )}
      {carried && claiming}
      <RemovedSenders received={received} onBroughtBack={onChanged} />
      <Tomorrow received={received} />
      {open && first.date && <DayLink {...{ received, extras }} date={first.date} />}
      {open && !first.date && <ChallengeLink {...{ from, extras }} result={first} />}
      {!open && first && extras}
      {!open && (
        <a class="button" href={href({ screen: "home" })}>
          {t("nav.home")}
        </a>
      )}
    </>
  );
}

const raceText = (from: Person): string => t("invite.race", { name: personName(from) });

function DayLink({
  received,
  date,
  extras,
}: {
  received: Received;
  date: string;
  extras: ComponentChildren;
}) {
  const resultOf = (game: DailyGameId) =>
    received.results.find(
      (result) =>
        result.game === game && result.date === date && !senderOf(received, result)?.removed,
    );
  const past = date < today.value;
  const occasion = (game: DailyGameId): string =>
    dotted(dailyName(game, date), past ? t("invite.earlierDay") : t("today"));
  return (
    <Loaded from={useDayContests(DAILY_GAMES.filter(resultOf), date)}>
      {(contests) => {
        const next = contests.find(({ own }) => !own);
        const played = contests.filter(({ own }) => own);
        const result = next && resultOf(next.game);
        const from = result && senderOf(received, result);
        const [shown = DAILY_GAMES[0]] = contests.map(({ game }) => game);
        return (
          <>
            {next && result && from && (
              <Invitation
                {...{ from, result }}
                occasion={occasion(next.game)}
                brief={played.length > 0}
              />
            )}
            {next && past && (
              <p class="small muted centred">{t("invite.late", { date: dateText(date) })}</p>
            )}
            {contests.map((contest) => {
              const { game, own, verdict, rows } = contest;
              if (!next) {
                return (
                  <div key={game} class="stack">
                    <Outcome contest={contest} occasion={occasion(game)} />
                    {verdict && <Standings rows={rows} />}
                  </div>
                );
              }
              const { main } = resultParts(game, (own ?? resultOf(game))?.result ?? {});
              const note = verdict
                ? verdictText(verdict)
                : t(own ? "home.done" : "home.beat", { result: main });
              const to = { screen: "daily", game, date } as const;
              return (
                contest !== next && (
                  <OnwardTile key={game} to={to} title={dailyName(game, date)} note={note} />
                )
              );
            })}
            {extras}
            <div class="footer">
              {next && from ? (
                <a
                  class="button primary"
                  data-testid="accept"
                  href={href({ screen: "daily", game: next.game, date })}
                >
                  {raceText(from)}
                </a>
              ) : (
                <div class="row actions">
                  <a class="button" href={href({ screen: "home" })}>
                    {t("nav.home")}
                  </a>
                  <a
                    class="button primary"
                    href={href({ screen: "friends", tab: "day", game: shown, date })}
                  >
                    {t("paste.toStandings")}
                  </a>
                </div>
              )}
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

function ChallengeLink({
  from,
  result,
  extras,
}: {
  from: Person;
  result: SharedResult;
  extras: ComponentChildren;
}) {
  const { error, answer } = useBeginning();
  const contest = useContest(result.seed);
  const found = useSeriesOn(result.seed, from.player);
  const both = contest.value && found.value !== undefined ? contest.value : undefined;
  const series = found.value;
  return (
    <Loaded from={{ ...(found.error ? found : contest), value: both }}>
      {({ rows, own }) => {
        const format = series?.format;
        const answered = rows.length > 1;
        const kind = t(answered ? "invite.answered" : "invite.challenge");
        const occasion = dotted(kind, variantName(result.variant), formatName(format ?? null));
        const score = series && series.legs.length > 1 && <SeriesCard series={series} />;
        if (own && both) {
          return (
            <>
              <Outcome contest={both} occasion={occasion} />
              {score}
              {answered && <Standings rows={rows} />}
              {series?.sides[0]?.me ? <SeriesActions series={series} /> : extras}
            </>
          );
        }
        return (
          <>
            <Invitation
              {...{ from, result, occasion, format }}
              brief={answered || Boolean(score)}
            />
            {score}
            {answered && <Standings rows={rows} closed />}
            {extras}
            <Problem error={error} />
            <div class="footer">
              <button
                type="button"
                class="button primary"
                data-testid="accept"
                onClick={() => answer(result.code)}
              >
                {raceText(from)}
              </button>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
