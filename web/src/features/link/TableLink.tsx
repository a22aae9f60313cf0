// An organiser's post: the table of its day or its week, as this device works it out.

import type { VNode } from "preact";
import { today } from "../../browser/today";
import { t } from "../../i18n/sentences";
import { Loaded } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { href } from "../../ui/routes";
import { useShownTable } from "../friends/league-data";
import { TableContents } from "../friends/Periods";
import type { Arrival } from "../receiving/receiver";
import { useNextDaily } from "./contests";
import { Accept } from "./Invitation";

interface TableLinkProps {
  arrival: Arrival;
  period: "day" | "week";
  date: string;
  /** How many the whole table has, if it took several messages. */
  people: number;
  isCut: boolean;
  extras: VNode;
  atOnce: boolean;
}

export function TableLink(props: TableLinkProps) {
  const { arrival, period, date, people, isCut, extras, atOnce } = props;
  const next = useNextDaily(today.value).value;
  const loaded = useShownTable(period, date, arrival);
  const n = loaded.value ? loaded.value.rows.length + loaded.value.unscored.length : people;
  const isPart = n < people;
  return (
    <>
      {(isPart || isCut) && (
        <p class="card problem" role="alert">
          {isCut ? t("group.link.cut") : t("group.link.part", { n, of: people })}
        </p>
      )}
      <Loaded from={loaded}>
        {(table) => (
          <>
            <section class="invitation brief">
              <p class="caps brass">{table.title}</p>
              <h2>{table.group ? <Name>{table.group.name}</Name> : t("nav.friends")}</h2>
            </section>
            <TableContents table={table} posted={extras} isPart={isPart} />
          </>
        )}
      </Loaded>
      {loaded.error && extras}
      {next !== undefined && (
        <div class="footer">
          {next ? (
            <Accept text={t("group.play")} atOnce={atOnce} to={{ screen: "daily", game: next }}>
              <ToFriends {...{ period, date }} />
            </Accept>
          ) : (
            <ToFriends {...{ period, date }} main />
          )}
        </div>
      )}
    </>
  );
}

function ToFriends({
  period,
  date,
  main,
}: Pick<TableLinkProps, "period" | "date"> & { main?: true }) {
  return (
    <a
      class={main ? "button primary" : "button"}
      href={href({ screen: "friends", tab: period, date })}
    >
      {t("nav.friends")}
    </a>
  );
}
