import { useState } from "preact/hooks";
import { download } from "../../browser/files";
import {
  backupText,
  csvText,
  eraseEverything,
  lastBackup,
  noteBackup,
} from "../../data/transfer/exporting";
import { useAction, useQuery } from "../../ui/services";

export const useLastBackup = () => useQuery(lastBackup, []).value;

/** The backup stays at hand, so that it can be shared or copied inside a later tap. */
export function useExport() {
  const action = useAction();
  const [made, setMade] = useState<{ parts: string[]; name: string }>();
  const start = (): void =>
    action.run(async (data, job) => {
      setMade(undefined);
      const parts = await backupText(data, job);
      const name = `diceoclock-${data.clock().today}`;
      download(new File(parts, `${name}.jsonl`, { type: "application/jsonl" }));
      setMade({ parts, name });
      // With storage full the backup matters all the more, and only its date is lost.
      await noteBackup(data).catch(() => {});
    });
  return { action, made, start };
}

export function useCsvExport() {
  const action = useAction();
  const start = (): void =>
    action.run(async (data, job) => {
      // Without the byte order mark, Excel garbles Cyrillic names.
      const parts = ["\ufeff", ...(await csvText(data, job))];
      download(new File(parts, `diceoclock-${data.clock().today}.csv`, { type: "text/csv" }));
    });
  return { action, start };
}

export function useErasing() {
  const { run, error } = useAction();
  const [erased, setErased] = useState(false);
  const erase = (): void =>
    run(async (data) => {
      await eraseEverything(data);
      setErased(true);
    });
  return { erase, erased, error, forget: () => setErased(false) };
}
