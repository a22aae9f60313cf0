import { Watchdog } from "./watchdog";

export const STALLED_SECONDS = 20;

/** Aborts downloads once none has had a byte for a while, or a retry would join the stalled one. */
export function unlessSilent<Value>(
  download: (onBytes: () => void, signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const [watchdog, line] = [new Watchdog(() => false), new AbortController()];
  const expectMore = (): void => watchdog.start(STALLED_SECONDS, () => line.abort());
  expectMore();
  return download(expectMore, line.signal).finally(() => watchdog.stop());
}
