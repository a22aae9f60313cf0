import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import {
  allReceipts,
  groupsIn,
  type Receipt,
  resultsIn,
  takeBack,
} from "../../data/facts/receipts";
import { useAction, useQuery } from "../../ui/services";

export type { Receipt };

/** How many receipts were taken back since the list was last left. */
const takenBack = signal(0);

/** For a link, which is taken back on its own screen and then leads to the list. */
export function announceTakenBack(): void {
  takenBack.value++;
}

export function useReceipts() {
  const { run, error } = useAction();
  useEffect(
    () => () => {
      takenBack.value = 0;
    },
    [],
  );
  return {
    loaded: useQuery(allReceipts, []),
    error,
    takenBack: takenBack.value,
    takeBack: (id: string): void => run((data) => takeBack(data, id).then(announceTakenBack)),
  };
}

export const useGroupsIn = (receipt: Receipt): string[] =>
  useQuery((data) => groupsIn(data, receipt), []).value ?? [];

export const useResultsIn = (receipt: Receipt, least: number) =>
  useQuery((data) => resultsIn(data, receipt, least), [least]);
