// The results that a chat held, by sender.

import type { PersonDetail, ResultFact } from "#generated/contract";
import { today } from "../../browser/today";
import { isDaily } from "../../engine/constants";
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
import { peopleOf, useEveryone } from "../friends/people-data";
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

export function Found({ plan: { arrival, added } }: { plan: Plan }) {
  const { posted } = arrival;
  const n = new Set(posted.map(({ code }) => code)).size;
  const senders = peopleOf(
    useEveryone().value,
    posted.map(({ device }) => device),
  );
  const [latest] = posted
    .filter(({ date }) => date && date <= today.value)
    .sort((a, b) => `${b.date}`.localeCompare(`${a.date}`));
  const unsaved = useUnsaved() && added.results > 0;
  return (
    <>
      <Card title={n ? t("paste.found", { n, added: added.results }) : t("paste.nothing")}>
        {unsaved && <p class="bad">{t("paste.unsaved")}</p>}
        {latest?.date && isDaily(latest.game) && (
          <a
            class="button primary"
            href={href({ screen: "friends", tab: "day", game: latest.game, date: latest.date })}
          >
            {t("paste.toStandings")}
          </a>
        )}
        {senders.length > 0 && (
          <ul class="senders">
            {senders.map((sender) => (
              <li key={sender.person}>
                <Sender sender={sender} note={whatCame(posted, sender)} />
              </li>
            ))}
          </ul>
        )}
        <Problems arrival={arrival} />
      </Card>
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
