import type { Group, People, Person, PersonDetail } from "#generated/contract";
import { founding } from "../../data/founding";
import { choose, chosenGroup } from "../../data/groups";
import { type Saying, say } from "../../data/people";
import { agreeTo, planOfSaying } from "../../data/transfer/receiving";
import { dotted, markedName, personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { useAction, useQuery } from "../../ui/services";
import { usePost } from "../post/post";
import { devicesOf } from "./people-data";

const NAMES_SHOWN = 3;

/** The group on show. Null is everyone, and undefined is not known yet. */
export const useChosenGroup = (): Group | null | undefined => useQuery(chosenGroup, []).value;

/** The friends who are in a group, or all of them. */
export const membersOf = ({ friends }: People, group: Group | null): PersonDetail[] =>
  friends.filter(({ person, removed }) => !removed && (!group || group.people.includes(person)));

export function namesOf(people: Person[], most = NAMES_SHOWN): string {
  const more = people.length > most ? ` +${people.length - most}` : "";
  return people.slice(0, most).map(personName).join(", ") + more;
}

/** Groups of one name are told apart by their people. */
export function groupLabel(people: People, group: Group | null): string {
  if (!group) return t("group.everyone");
  const isShared = people.groups.some(({ id, name }) => id !== group.id && name === group.name);
  const members = isShared && namesOf(membersOf(people, group));
  return members ? `${group.name} (${members})` : group.name;
}

export const useInvitation = (group: Group | null) =>
  usePost(
    ({ engine }, signing) =>
      engine.ask("messages.invitation", {
        lines: [dotted("Dice O’Clock", group && markedName(group.name)), t("group.invite.text")],
        signing: { ...signing, group: group?.id ?? null },
      }),
    [group?.id, group?.name],
  );

interface GroupChange {
  name: string;
  joining: PersonDetail[];
  leaving?: PersonDetail[];
}

/** Only what differs is said, so that links can still change the rest. */
function sayingsOf(group: Group, { name, joining, leaving = [] }: GroupChange): Saying[] {
  const [joined, left] = [joining.flatMap(devicesOf), leaving.flatMap(devicesOf)];
  const sayings: (Saying | false)[] = [
    name !== group.name && { kind: "title", text: name },
    joined.length > 0 && { kind: "join", devices: joined },
    left.length > 0 && { kind: "leave", devices: left },
  ];
  return sayings.flatMap((saying) => (saying ? { ...saying, group: group.id } : []));
}

/** With `receipt`, what is said of a group goes again if that is taken back. */
export function useGrouping(receipt: string | null = null) {
  const { run, error } = useAction();
  return {
    error,
    choose: (group: number | null): void => run((data) => choose(data, group)),
    /** Without a group it makes one. That group is then on show. */
    change: (group: Group | null, change: GroupChange, then?: () => void): void =>
      run(async (data) => {
        const sayings = group
          ? sayingsOf(group, change)
          : await founding(data, change.name, change.joining.flatMap(devicesOf));
        const id = sayings[0]?.group;
        if (id !== undefined) {
          await agreeTo(data, await planOfSaying(data, sayings), receipt);
          await choose(data, id, receipt);
        }
        then?.();
      }),
    disband: ({ id, name }: Group, then: () => void): void =>
      run((data) => say(data, { kind: "disband", group: id, text: name }).then(then)),
  };
}
