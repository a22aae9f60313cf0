import { useState } from "preact/hooks";
import type { People } from "#generated/contract";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { Card } from "../../ui/Screen";
import { GroupDialog } from "./GroupDialog";
import { membersOf, namesOf } from "./groups-data";

/** The player's groups, to change, and the way to a new one. */
export function Groups({ people }: { people: People }) {
  const [opened, setOpened] = useState<number | "new">();
  const group = people.groups.find(({ id }) => id === opened) ?? null;
  return (
    <>
      {people.groups.length > 0 && (
        <Card title={t("group.all")}>
          {people.groups.map((own) => (
            <button
              key={own.id}
              type="button"
              class="line person"
              data-testid="edit-group"
              onClick={() => setOpened(own.id)}
            >
              <span>
                <b>
                  <Name>{own.name}</Name>
                </b>{" "}
                <small class="muted own-line">
                  {namesOf([people.me, ...membersOf(people, own)], 4)}
                </small>
              </span>
              <Icon name="next" />
            </button>
          ))}
        </Card>
      )}
      <button type="button" class="button" data-testid="new-group" onClick={() => setOpened("new")}>
        {t("group.new")}
      </button>
      {(group || opened === "new") && (
        <GroupDialog
          group={group}
          friends={membersOf(people, null)}
          members={group ? membersOf(people, group) : []}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
