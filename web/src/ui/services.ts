// How a feature's hooks reach the data and the engine. Components use those hooks, never these.

import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Data, type Query, watch } from "../data/data";
import type { Job } from "../engine/slices";
import type { EngineStatus } from "../engine/worker-engine";
import type { Action, Load } from "./loading";

export interface Services {
  data: Data;
  engineStatus: { readonly value: EngineStatus };
  /** Whether the engine is starting from cached files, and so is a moment away. */
  engineIsNear(): boolean;
  restartEngine(): void;
}

export const ServicesContext = createContext<Services | null>(null);

export const useServices = (): Services => useContext(ServicesContext) as Services;

function useOutcome<Value>(
  start: (data: Data, report: (outcome: Partial<Load<Value>>) => void) => () => void,
  inputs: unknown[],
): Load<Value> {
  const { data } = useServices();
  const [outcome, setOutcome] = useState<Partial<Load<Value>>>({});
  const [tries, setTries] = useState(0);
  // The same answer again redraws nothing.
  const report = (next: typeof outcome): void =>
    setOutcome((last) => (next.value === last.value && next.error === last.error ? last : next));
  // An ordinary effect would wait for a frame first.
  useLayoutEffect(() => start(data, report), [...inputs, tries]);
  return { ...outcome, retry: () => setTries(tries + 1) };
}

/** A query's answer, kept up to date. The last one stays until the next arrives. */
export const useQuery = <Value>(query: Query<Value>, inputs: unknown[]): Load<Value> =>
  useOutcome((data, report) => watch(data, query, report), inputs);

/** Runs a task only when its inputs change. */
export const useTask = <Value>(task: Query<Value>, inputs: unknown[]): Load<Value> =>
  useOutcome((data, report) => {
    let current = true;
    task(data).then(
      (value) => current && report({ value }),
      (error) => current && report({ error }),
    );
    return () => {
      current = false;
    };
  }, inputs);

/** For work that a button starts. While it runs, another start is ignored. */
export function useAction(): Action & {
  run(task: (data: Data, job: Job) => Promise<unknown>): void;
} {
  const { data } = useServices();
  const [state, setState] = useState<Omit<Action, "cancel">>({ busy: false });
  const running = useRef<AbortController | null>(null);
  return {
    ...state,
    cancel: () => running.current?.abort(),
    async run(task) {
      if (running.current) return;
      running.current = new AbortController();
      setState({ busy: true });
      const onProgress = (done: number): void => setState({ busy: true, done });
      const error = await task(data, { signal: running.current.signal, onProgress }).then(
        () => undefined,
        (thrown: Error) => (thrown.cause === "cancelled" ? undefined : thrown),
      );
      running.current = null;
      setState({ busy: false, error });
    },
  };
}
