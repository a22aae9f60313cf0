import { useEffect, useState } from "preact/hooks";

export interface Load<Value> {
  value?: Value;
  error?: Error;
}

/** Runs a task when its inputs change. The last value stays until the next one arrives. */
export function useLoad<Value>(task: () => Promise<Value>, inputs: unknown[]): Load<Value> {
  const [state, setState] = useState<Load<Value>>({});
  useEffect(() => {
    let current = true;
    task().then(
      (value) => current && setState({ value }),
      (error) => current && setState({ error }),
    );
    return () => {
      current = false;
    };
  }, inputs);
  return state;
}

/** For work that a button starts: whether it is running, and what went wrong. */
export function useAction() {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  const run = async (task: () => Promise<unknown>): Promise<void> => {
    setState({ busy: true });
    try {
      await task();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: error as Error });
    }
  };
  return { ...state, run };
}
