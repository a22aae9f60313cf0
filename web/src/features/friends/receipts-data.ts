import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { allReceipts, type Receipt, resultsIn, takeBack } from "../../data/facts/receipts";
import { useAction, useQuery } from "../../ui/services";

export type { Receipt };

const takenBack = signal(false);

/** For a link, which is taken back on its own screen and then leads to the list. */
export function announceTakenBack(): void {
  takenBack.value = true;
}

export function useReceipts() {
  const { run, error } = useAction();
  useEffect(
    () => () => {
      takenBack.value = false;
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

export const useResultsIn = (receipt: Receipt, least: number) =>
  useQuery((data) => resultsIn(data, receipt, least), [least]);
