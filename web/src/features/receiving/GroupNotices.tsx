// What a link or a paste has done to the player's groups, and what a paste could do.

import { useState } from "preact/hooks";
import type { Group } from "#generated/contract";
import { shieldLastTap } from "../../browser/tap-shield";
import { isolated } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Problem } from "../../ui/Loaded";
import { Card } from "../../ui/Screen";
import { GroupDialog } from "../friends/GroupDialog";
import { groupLabel, membersOf, namesOf, useGrouping } from "../friends/groups-data";
import { peopleOf, useEveryone, useRefusals, useSaying } from "../friends/people-data";
import type { Plan } from "./receiver";

export function GroupNews({ plan, onBroughtBack }: { plan: Plan; onBroughtBack(): void }) {
  const people = useEveryone().value;
  const deleted = useRefusals().value?.groups.find(({ group = -1 }) =>
    plan.arrival.groups.includes(group),
  );
  const { undo, error } = useSaying();
  const lines = plan.added.groups.flatMap(({ id, isNew, joined }) => {
    const group = people?.groups.find((own) => own.id === id);
    if (!people || !group) return [];
    const name = isolated(groupLabel(people, group));
    const names = namesOf(peopleOf(people, joined));
    return isNew ? t("group.made", { name }) : names ? t("group.joined", { name, names }) : [];
  });
  return (
    <>
      {lines.map((line) => (
        <p key={line} class="small good centred">
          {line}
        </p>
      ))}
      {deleted && (
        <Card>
          <p>{t("group.deleted", { name: isolated(deleted.text) })}</p>
          <button type="button" class="button" onClick={() => undo(deleted.at, onBroughtBack)}>
            {t("friends.restore")}
          </button>
          <Problem error={error} />
        </Card>
      )}
    </>
  );
}

/** The button that was pressed is gone, and the focus with it. */
const takeFocus = (element: HTMLElement | null): void => element?.focus();

/**
 * Unless one group has them all, offers to make the senders a group, or to add them to one.
 * A link offers it only to somebody who has groups.
 */
export function GroupOffer({ plan, receipt }: { plan: Plan; receipt: string | null }) {
  const people = useEveryone().value;
  const { change, error } = useGrouping(receipt);
  const [making, setMaking] = useState(false);
  const [acted, setActed] = useState(false);
  if (!people || (plan.arrival.source === "link" && !people.groups.length)) return null;
  const devices = plan.arrival.posted.flatMap(({ date, device }) => (date ? device : []));
  const senders = peopleOf(people, devices).filter(({ me, removed }) => !me && !removed);
  const outside = (group: Group) => senders.filter(({ person }) => !group.people.includes(person));
  const groups = [...people.groups].sort((a, b) => outside(a).length - outside(b).length);
  const [nearest] = groups;
  const newcomers = nearest ? outside(nearest) : senders;
  const add = (group: Group): void =>
    change(group, { name: group.name, joining: outside(group) }, () => {
      setActed(true);
      shieldLastTap();
    });
  const make = (): void => {
    setActed(true);
    setMaking(true);
  };
  return (
    <>
      {acted && !making && nearest && !newcomers.length && (
        <p ref={takeFocus} class="good centred" role="status" tabIndex={-1}>
          {t("group.joined", { name: isolated(nearest.name), names: namesOf(senders) })}
        </p>
      )}
      {newcomers.length > 0 && (
        <Card>
          <p class="small">
            {nearest ? t("group.offer.add", { names: namesOf(newcomers) }) : t("group.offer")}
          </p>
          {groups.map((group) => (
            <button key={group.id} type="button" class="button" onClick={() => add(group)}>
              {t("group.add", { name: isolated(groupLabel(people, group)) })}
              {outside(group).length > newcomers.length && <small>{namesOf(outside(group))}</small>}
            </button>
          ))}
          <button type="button" class="button" data-testid="new-group" onClick={make}>
            {t(nearest ? "group.new" : "group.offer.make")}
          </button>
          <Problem error={error} />
        </Card>
      )}
      {making && (
        <GroupDialog
          group={null}
          friends={[...new Set([...senders, ...membersOf(people, null)])]}
          members={senders}
          receipt={receipt}
          onClose={() => setMaking(false)}
        />
      )}
    </>
  );
}
