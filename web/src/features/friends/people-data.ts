import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { People, PersonDetail } from "#generated/contract";
import { known } from "../../data/derived/known";
import type { Settings } from "../../data/facts/receipts";
import { disown, everyone, refusals, type Saying, say, undo } from "../../data/people";
import { settings } from "../../data/preferences";
import type { Plan } from "../../data/transfer/plan";
import { agreeTo, planOfSaying } from "../../data/transfer/receiving";
import { useAction, useQuery } from "../../ui/services";

export type { Plan, Saying };

/** The times of this tab's changes to friends, the latest last. */
const changes = signal<number[]>([]);

export const useEveryone = () => useQuery(everyone, []);
export const useRefusals = () => useQuery(refusals, []);

export const useMergeQuestions = () =>
  useQuery(async (data) => (await known(data)).roster.questions, []).value ?? [];

export const devicesOf = ({ devices }: PersonDetail): number[] => devices.map((own) => own.device);

/** The people whose devices these are, each once. */
export function peopleOf(people: People | undefined, devices: number[]): PersonDetail[] {
  const all = people ? [people.me, ...people.friends] : [];
  const found = [...new Set(devices)].map((own) => all.find((one) => devicesOf(one).includes(own)));
  return [...new Set(found)].filter((person) => person !== undefined);
}

export function useSaying() {
  const { run, error, busy } = useAction();
  const tell = (sayings: Saying[], then?: (at: number) => void): void =>
    run(async (data) => {
      const at = await say(data, ...sayings);
      then?.(at);
    });
  return {
    error,
    busy,
    say: tell,
    restore: (person: PersonDetail, then?: (at: number) => void): void =>
      tell([{ kind: "restore", devices: devicesOf(person) }], then),
    /** Each gets a time of its own, so that each can be undone. */
    ignore: (codes: string[]): void =>
      run(async (data) => {
        for (const text of codes) await say(data, { kind: "ignore", text });
      }),
    undo: (at: number, then?: () => void): void =>
      run(async (data) => {
        await undo(data, at);
        then?.();
      }),
    disown: (device: number, then: () => void): void =>
      run((data) => disown(data, device).then(then)),
  };
}

/** Changes to friends, and undoing this tab's latest. */
export function useEditing() {
  const saying = useSaying();
  const last = changes.value.at(-1);
  const stands = useQuery(
    async (data) => last && (await known(data)).roster.latest >= last,
    [last],
  );
  const note = (at: number): void => {
    changes.value = [...changes.value, at];
  };
  const forget = (): void => {
    changes.value = changes.value.filter((at) => at !== last);
  };
  return {
    ...saying,
    edit: (change: Saying): void => saying.say([change], note),
    onUndo: last && stands.value ? () => saying.undo(last, forget) : undefined,
  };
}

/** What it would do to the player's history if these results counted as theirs. */
export function useAgreeing(sayings: Saying[], receipt: string | null, changed: Settings = {}) {
  const loaded = useQuery((data) => planOfSaying(data, sayings), [JSON.stringify(sayings)]);
  const action = useAction();
  const [agreed, setAgreed] = useState<Plan>();
  const agree = (plan: Plan, then?: (plan: Plan) => void): void =>
    action.run(async (data) => {
      setAgreed(await agreeTo(data, plan, receipt, changed));
      then?.(plan);
    });
  return { loaded, action, agreed, agree };
}

/** A player with no nickname gets the person's, which the claim's text notes. */
export function useClaiming(person: PersonDetail, receipt: string | null) {
  const [nickname] = useState(settings.value.nickname ? "" : person.signs_as);
  const devices = devicesOf(person);
  const sayings: Saying[] = [
    { kind: "mine", devices, text: nickname },
    { kind: "agree", devices },
  ];
  return useAgreeing(sayings, receipt, nickname ? { nickname } : {});
}
