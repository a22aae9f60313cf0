import type { PersonDetail, Table, TableRow } from "#generated/contract";
import { resultsBetween } from "../../data/derived/results";
import { chosenGroup, chosenRoster } from "../../data/groups";
import { everyone } from "../../data/people";
import { useQuery } from "../../ui/services";
import { membersOf } from "../friends/groups-data";
import type { Plan } from "./receiver";

interface DayNews {
  group: string | undefined;
  /** Those in first place now, and without what has just arrived. Nobody leads alone. */
  leaders: TableRow[];
  earlier: TableRow[];
  missing: PersonDetail[];
}

const first = ({ rows }: Table): TableRow[] => rows.filter(({ place }) => place === 1);

/** What an arrival has done to a date's table, in the group on show. */
export const useDayNews = ({ facts }: Plan, date: string) =>
  useQuery(
    async (data): Promise<DayNews> => {
      const [group, roster] = [await chosenGroup(data), await chosenRoster(data)];
      const all = await resultsBetween(data, null, date, date, true);
      const fresh = new Set(facts.results.map(({ code }) => code));
      const tableOf = (results: typeof all) =>
        data.engine.ask("league.table", { period: "day", field: { results, roster } });
      const now = await tableOf(all);
      const before = await tableOf(all.filter(({ code }) => !fresh.has(code)));
      const people = await everyone(data);
      const played = new Set([...now.rows, ...now.unscored].map(({ person }) => person));
      return {
        group: group?.name,
        leaders: now.rows.length > 1 ? first(now) : [],
        earlier: first(before),
        missing: [people.me, ...membersOf(people, group)].filter((own) => !played.has(own.person)),
      };
    },
    [facts, date],
  );
