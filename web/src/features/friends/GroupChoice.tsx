// The title of Friends: the group on show, with the browser's own list of the others.

import "./groups.css";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { groupLabel, membersOf, useChosenGroup, useGrouping } from "./groups-data";
import { useEveryone } from "./people-data";

const LONG_NAME = 10;

/** The `heading` of the screen. With nothing to choose it is plain text. */
export function GroupChoice() {
  const [chosen, people] = [useChosenGroup(), useEveryone().value];
  const { choose } = useGrouping();
  if (!people?.groups.length || chosen === undefined) return <>{t("nav.friends")}</>;
  const title = chosen?.name ?? t("group.everyone");
  const name = <Name class={title.length > LONG_NAME ? "lengthy" : ""}>{title}</Name>;
  const hasAll = chosen && membersOf(people, chosen).length === membersOf(people, null).length;
  if (hasAll && people.groups.length === 1) return <span class="group-title">{name}</span>;
  return (
    <span class="group-title">
      {name}
      <Icon name="next" />
      <select
        aria-label={t("group.choose")}
        data-testid="group"
        value={chosen?.id ?? ""}
        onChange={({ currentTarget: { value } }) => choose(value ? Number(value) : null)}
      >
        {[...people.groups, null].map((group) => (
          <option key={group?.id} value={group?.id ?? ""} translate={!group}>
            {groupLabel(people, group)}
          </option>
        ))}
      </select>
    </span>
  );
}
