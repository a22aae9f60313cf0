import { useState } from "preact/hooks";
import type { GameState, Housemate, NameMeaning } from "#generated/contract";
import type { Data } from "../../data/data";
import { household, sayAtHome, winsAfter } from "../../data/household";
import { type Saying, undo } from "../../data/people";
import { settings } from "../../data/preferences";
import { useAction, useQuery, useTask } from "../../ui/services";

export const useHousehold = () =>
  useQuery(async (data) => (await household(data)).people, [settings.value.nickname]);

export const present = (people: Housemate[] = []): Housemate[] =>
  people.filter(({ removed }) => !removed);

export const useWins = ({ record }: GameState) =>
  useQuery((data) => winsAfter(data, record), [record]).value;

const meaningsOf = async ({ engine }: Data, people: Housemate[] | undefined, names: string[]) =>
  people?.length && names.length ? engine.ask("household.meanings", { people, names }) : [];

/** Lacks a name that was just typed, until the engine has answered. */
export const useMeanings = (people: Housemate[] | undefined, names: string[]): NameMeaning[] =>
  useTask((data) => meaningsOf(data, people, names), [people, names.join("\n")]).value ?? [];

/** The household, and who of it goes by each of some typed names. */
export function usePeopleNamed(names: string[]) {
  const all = useHousehold().value;
  const spelt = (name: string | null | undefined) => all?.find((own) => own.name === name);
  const meanings = useMeanings(
    all,
    names.filter((name) => name && !spelt(name)),
  );
  const personOf = (name: string): Housemate | undefined =>
    spelt(name) ?? spelt(meanings.find((own) => own.name === name && own.current)?.person);
  return { people: present(all), personOf };
}

/** For the names of its first call: what their last bearers go by, or null if they are removed. */
export const useNamesNow = (names: string[]) =>
  useTask(async (data) => {
    const { people } = await household(data);
    const isChanged = people.some((own) => own.removed || own.names.length > 1);
    const meanings = await meaningsOf(data, isChanged ? people : [], names.filter(Boolean));
    const now = (name: string) => present(people).find((own) => own.name === name)?.name ?? null;
    const pairs = meanings.flatMap(({ name, person }) =>
      person ? [[name, now(person)] as const] : [],
    );
    return pairs.length ? new Map(pairs) : undefined;
  }, []).value;

export interface Change {
  kind: "rename" | "merge" | "forget" | "recall";
  name: string;
  to?: string;
}

/** What the player says of the household, and undoing what they said on this screen. */
export function useChanges() {
  const { run, error } = useAction();
  const [made, setMade] = useState<(Change & { at: number })[]>([]);
  const last = made.at(-1);
  const say = async (data: Data, change: Change, told = change): Promise<void> => {
    const { name, ...rest } = change;
    const at = await sayAtHome(data, { ...rest, text: name } satisfies Saying);
    setMade([...made, { ...told, at }]);
  };
  const takeBack = (at: number): void =>
    run(async (data) => {
      await undo(data, at);
      setMade(made.filter((own) => own.at !== at));
    });
  return {
    error,
    last,
    takeBack,
    make: (change: Change): void => run((data) => say(data, change)),
    /** Does nothing for a name that is no person's, such as a stand-in. */
    rename: (name: string, to: string, then: () => void): void =>
      run(async (data) => {
        const [meaning] = await meaningsOf(data, (await household(data)).people, [to]);
        if (!meaning?.personal) return;
        const kind = meaning.current && meaning.person !== name ? "merge" : "rename";
        if (to !== name) await say(data, { kind: "rename", name, to }, { kind, name, to });
        then();
      }),
    /** With an empty name, nobody is. */
    setOwner: (text: string): void => run((data) => sayAtHome(data, { kind: "owner", text })),
  };
}

export type Changes = ReturnType<typeof useChanges>;
