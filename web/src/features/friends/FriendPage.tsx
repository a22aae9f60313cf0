// The player against one friend: days won and lost, the current run, both skills and the last days.

import "./rivalry.css";
import { useState } from "preact/hooks";
import type { DailyId, DayPair, OneSide, Person, PersonDetail, Rivalry } from "#generated/contract";
import { DAILIES, gameAmong } from "../../engine/constants";
import {
  dateText,
  gameName,
  personName,
  resultParts,
  SHORT_DATE,
  SHORT_WITH_YEAR,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { LineChart } from "../../ui/charts";
import { avatarOf, Face } from "../../ui/Face";
import { GameTabs } from "../../ui/fields";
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

export function FriendPage({ route }: { route: RouteTo<"friend"> }) {
  const game = gameAmong(DAILIES, route.game);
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
              <GameTabs games={DAILIES} route={{ ...route, game }} />
              <Dailies key={game + friend.person} {...{ game, me, friend }} />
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

function Dailies({ game, me, friend }: Pair & { game: DailyId }) {
  return (
    <Loaded from={useRivalry(game, friend.person)}>
      {(rivalry) => (
        <>
          <CountedSoFar counted={rivalry.counted} />
          <Score {...{ me, friend, rivalry }} />
          {rivalry.skills.length > 1 && <Skills {...{ friend, rivalry }} />}
          {rivalry.days.length > 0 && <LastDays {...{ game, friend }} days={rivalry.days} />}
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

function Skills({ friend, rivalry: { skills } }: { friend: Person; rivalry: Rivalry }) {
  const name = personName(friend);
  const days = skills.map(({ date }) => dateText(date, SHORT_WITH_YEAR));
  return (
    <Card>
      <LineChart
        title={t("stats.skill")}
        values={skills.map(({ mine }) => mine)}
        other={{ values: skills.map(({ theirs }) => theirs), names: [t("you"), name] }}
        ends={[days[0] ?? "", days.at(-1) ?? ""]}
        describe={(mine, place) =>
          `${days[place]}: ${t("you")} ${mine}, ${name} ${skills[place]?.theirs}`
        }
      />
    </Card>
  );
}

function LastDays({ game, friend, days }: { game: DailyId; friend: Person; days: DayPair[] }) {
  const cell = ({ result, skill }: OneSide, won: boolean) => (
    <td class={won ? "good won" : ""}>
      {resultParts(game, result).main}
      {won && <span class="unseen">, {t("archive.won")}</span>}{" "}
      <small class="muted">{skill !== null && t("friends.skill.short", { n: skill })}</small>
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
      <SeriesList all={ours} />
    </>
  );
}
