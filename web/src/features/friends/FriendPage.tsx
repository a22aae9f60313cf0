// The player against one friend: days won and lost, the current run, both scores and the last days.

import "./rivalry.css";
import { useState } from "preact/hooks";
import type { DayPair, DayScore, Person, PersonDetail, Rivalry } from "#generated/contract";
import { dateText, gameName, personName, SHORT_DATE, SHORT_WITH_YEAR } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { LineChart } from "../../ui/charts";
import { avatarOf, Face } from "../../ui/Face";
import { Tallies } from "../../ui/figures";
import { CountedSoFar, Loaded } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { href, type RouteTo } from "../../ui/routes";
import { Card, Screen } from "../../ui/Screen";
import { SeriesList } from "../challenges/Challenges";
import { useSeriesWith } from "../challenges/series-data";
import { Claimed } from "./Changes";
import { ConfirmClaim } from "./Claim";
import { useRivalry } from "./league-data";
import { type Plan, useEveryone } from "./people-data";
import { bestDailyText } from "./table-words";

export function FriendPage({ route }: { route: RouteTo<"friend"> }) {
  const loaded = useEveryone();
  const [claiming, setClaiming] = useState<PersonDetail>();
  const [claimed, setClaimed] = useState<Plan>();
  const friend = loaded.value?.friends.find(
    ({ devices, removed }) => !removed && devices.some(({ device }) => String(device) === route.id),
  );
  return (
    <Screen title={friend ? personName(friend) : t("nav.friends")}>
      <Loaded from={loaded}>
        {({ me }) =>
          friend ? (
            <>
              <Dailies key={friend.person} {...{ me, friend }} />
              <ByLink friend={friend} />
              <a class="button" href={href({ screen: "friends", tab: "people" })}>
                {t("friend.manage")}
              </a>
              <button type="button" class="button" onClick={() => setClaiming(friend)}>
                {t("claim.confirm")}
              </button>
            </>
          ) : (
            !claimed && !claiming && <p class="card">{t("friend.missing")}</p>
          )
        }
      </Loaded>
      <Claimed plan={claimed} />
      {claimed && (
        <a class="button primary" href={href({ screen: "home" })}>
          {t("nav.home")}
        </a>
      )}
      {claiming && (
        <ConfirmClaim
          person={claiming}
          onDone={setClaimed}
          onClose={() => setClaiming(undefined)}
        />
      )}
    </Screen>
  );
}

interface Pair {
  me: Person;
  friend: Person;
}

function Dailies({ me, friend }: Pair) {
  return (
    <Loaded from={useRivalry(friend.person)}>
      {(rivalry) => (
        <>
          <CountedSoFar counted={rivalry.counted} />
          <Score {...{ me, friend, rivalry }} />
          {rivalry.scores.length > 1 && <Scores {...{ friend, rivalry }} />}
          {rivalry.days.length > 0 && <LastDays friend={friend} days={rivalry.days} />}
        </>
      )}
    </Loaded>
  );
}

function Score({ me, friend, rivalry: { tally, run } }: Pair & { rivalry: Rivalry }) {
  return (
    <section class="head-to-head" aria-label={t("friends.headToHead")}>
      <div>
        <Face avatar={avatarOf(me)} />
        <p class="serif" aria-hidden="true">
          {tally.won} : {tally.lost}
        </p>
        <Face avatar={avatarOf(friend)} />
      </div>
      <p class="small muted">{t("friend.record", tally)}</p>
      <p class={run?.outcome === "won" ? "verdict good" : "verdict"}>
        {run
          ? t(`friend.${run.length > 1 ? "run" : "last"}.${run.outcome}`, {
              n: run.length,
              name: personName(friend),
            })
          : t("friend.noDays")}
      </p>
    </section>
  );
}

function Scores({ friend, rivalry: { scores } }: { friend: Person; rivalry: Rivalry }) {
  const name = personName(friend);
  const days = scores.map(({ date }) => dateText(date, SHORT_WITH_YEAR));
  return (
    <Card>
      <LineChart
        title={t("score.day")}
        values={scores.map(({ mine }) => mine)}
        other={{ values: scores.map(({ theirs }) => theirs), names: [t("you"), name] }}
        ends={[days[0] ?? "", days.at(-1) ?? ""]}
        describe={(mine, place) =>
          `${days[place]}: ${t("you")} ${mine}, ${name} ${scores[place]?.theirs}`
        }
      />
    </Card>
  );
}

function LastDays({ friend, days }: { friend: Person; days: DayPair[] }) {
  const cell = (day: DayScore, won: boolean) => (
    <td class={won ? "good won" : ""}>
      {day.score}
      {won && <span class="unseen">, {t("archive.won")}</span>}{" "}
      <small class="muted">{bestDailyText(day)}</small>
    </td>
  );
  return (
    <section class="card series last-days">
      <h2 class="caps">{t("friend.lastDays")}</h2>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("you")}</th>
            <th scope="col">
              <Name class="name">{personName(friend)}</Name>
            </th>
          </tr>
        </thead>
        <tbody>
          {days.map(({ date, mine, theirs, outcome }) => (
            <tr key={date}>
              <th scope="row" class="muted">
                {dateText(date, SHORT_DATE)}
              </th>
              {cell(mine, outcome === "won")}
              {cell(theirs, outcome === "lost")}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Challenges are counted separately from the dailies. */
function ByLink({ friend }: { friend: Person }) {
  const { ours = [], tallies = [] } = useSeriesWith(friend.person).value ?? {};
  return (
    <>
      {tallies.length > 0 && (
        <Card title={t("series.title")}>
          <Tallies rows={tallies.map(({ game, tally }) => [gameName(game), tally])} />
        </Card>
      )}
      <SeriesList all={ours} inPairs />
    </>
  );
}
