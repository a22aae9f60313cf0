// The results that a chat held, by sender.

import type { PersonDetail, ResultFact } from "#generated/contract";
import { today } from "../../browser/today";
import { dateText, dotted, personName, SHORT_DATE } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { href } from "../../ui/routes";
import { Card } from "../../ui/Screen";
import { useUnsaved } from "../../ui/status";
import { SeriesList } from "../challenges/Challenges";
import { useAllSeries } from "../challenges/series-data";
import { namesOf } from "../friends/groups-data";
import { peopleOf, useEveryone } from "../friends/people-data";
import { DayNews } from "./DayNews";
import { Problems } from "./Problems";
import type { Plan } from "./receiver";

const DATES_NAMED = 3;

function whatCame(results: ResultFact[], { devices }: PersonDetail): string {
  const own = results.filter((result) => devices.some(({ device }) => device === result.device));
  const dates = [...new Set(own.flatMap(({ date }) => date ?? []))].sort();
  const named = (list: string[]): string[] => list.map((date) => dateText(date, SHORT_DATE));
  const ends = named([dates[0] ?? today.value, dates.at(-1) ?? today.value]).join(" – ");
  const n = new Set(own.filter(({ date }) => !date).map(({ play }) => play)).size;
  return dotted(
    dates.length > DATES_NAMED
      ? t("paste.days", { n: dates.length, ends })
      : named(dates).join(", "),
    n > 0 && t("paste.challenges", { n }),
  );
}

export function Found({ plan }: { plan: Plan }) {
  const { arrival, added, facts } = plan;
  const n = new Set(arrival.posted.map(({ code }) => code)).size;
  const fresh = peopleOf(useEveryone().value, devicesIn(facts.results));
  const dates = arrival.posted.flatMap(({ date }) => (date && date <= today.value ? date : []));
  const date = dates.sort().at(-1);
  const unsaved = useUnsaved() && added.results > 0;
  return (
    <Card title={n ? t("paste.found", { n, added: added.results }) : t("paste.nothing")}>
      {unsaved && <p class="bad">{t("paste.unsaved")}</p>}
      {fresh.length > 0 && <p class="small">{t("paste.new", { names: namesOf(fresh, 8) })}</p>}
      {!n && !arrival.problemCount && !arrival.inviters.length && (
        <p class="small muted">{t("paste.copyFirst")}</p>
      )}
      {date && (
        <>
          <DayNews key={plan.at} {...{ plan, date }} />
          <a class="button primary" href={href({ screen: "friends", tab: "day", date })}>
            {t("paste.toStandings")}
          </a>
        </>
      )}
      <Problems arrival={arrival} />
    </Card>
  );
}

const devicesIn = (results: ResultFact[]): number[] => results.map(({ device }) => device);

export function Senders({ posted }: { posted: ResultFact[] }) {
  const senders = peopleOf(useEveryone().value, devicesIn(posted));
  return (
    <>
      {senders.length > 0 && (
        <ul class="card senders">
          {senders.map((sender) => (
            <li key={sender.person}>
              <Sender sender={sender} note={whatCame(posted, sender)} />
            </li>
          ))}
        </ul>
      )}
      {posted.some(({ date }) => !date) && <FoundSeries results={posted} />}
    </>
  );
}

function Sender({ sender, note }: { sender: PersonDetail; note: string }) {
  const hasPage = !sender.me && !sender.removed;
  const cells = (
    <>
      <Face avatar={avatarOf(sender)} />
      <p>
        <b>
          <Name>{personName(sender)}</Name>
        </b>{" "}
        <small class="muted">{note}</small>
      </p>
    </>
  );
  if (!hasPage) return <div class="remark">{cells}</div>;
  return (
    <a class="remark" href={href({ screen: "friend", id: String(sender.person) })}>
      {cells}
      <Icon name="next" />
    </a>
  );
}

function FoundSeries({ results }: { results: ResultFact[] }) {
  const plays = new Set(results.map(({ play }) => play));
  const found = useAllSeries().value?.filter(({ legs }) =>
    legs.some((leg) => leg.results.some((row) => row && plays.has(row.play))),
  );
  return <SeriesList all={found ?? []} />;
}
