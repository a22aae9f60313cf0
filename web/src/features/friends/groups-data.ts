import type { Group, People, PersonDetail } from "#generated/contract";
import { choose, chosenGroup } from "../../data/groups";
import { useAction, useQuery } from "../../ui/services";

/** The group on show. Null is everyone, and undefined is not known yet. */
export const useChosenGroup = (): Group | null | undefined => useQuery(chosenGroup, []).value;

/** The friends who are in a group, or all of them. */
export const membersOf = ({ friends }: People, group: Group | null): PersonDetail[] =>
  friends.filter(({ person, removed }) => !removed && (!group || group.people.includes(person)));

export function useGrouping() {
  const { run, error } = useAction();
  return {
    error,
    choose: (group: number | null, then?: () => void): void =>
      run((data) => choose(data, group).then(then)),
  };
}
