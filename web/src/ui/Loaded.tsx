import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Failure, FileFailure } from "../engine/failure";
import { dateText, WITH_YEAR } from "../i18n/format";
import { t } from "../i18n/sentences";
import { EngineStatus } from "./EngineStatus";
import type { Action, Load } from "./loading";
import { Name } from "./Name";
import { useRefetch } from "./refetch";
import { useEngineStatus } from "./status";

function explanation(error: Error, refusal?: string): string {
  if (!(error instanceof Failure)) return t("error.unexpected");
  switch (error.cause) {
    case "bad_input":
      return refusal ?? t("error.unexpected");
    case "malformed_move":
    case "illegal_move":
    case "internal":
    case "cancelled":
      return t("error.unexpected");
    default:
      return (
        (error.line ? `${t("error.line", { line: error.line })} ` : "") + t(`error.${error.cause}`)
      );
  }
}

interface ProblemProps {
  error: Error | undefined;
  onRetry?(): void;
  /** What it means on this screen that the engine refuses the question. */
  refusal?: string;
}

export function Problem({ error, onRetry, refusal }: ProblemProps) {
  // Its own words are English, so they go to the console.
  useEffect(() => void (error && console.warn(error)), [error]);
  const { outdated, retry } = useRefetch(error?.cause === "not_fetched", onRetry);
  if (!error) return null;
  const passing = ["not_fetched", "not_read", "not_saved", "stale", "internal"].includes(
    String(error.cause),
  );
  return (
    <div class="card stack problem" role="alert">
      <p>{outdated || explanation(error, refusal)}</p>
      {error instanceof FileFailure && error.file && (
        <p class="small muted detail">
          <Name>{error.file}</Name>
        </p>
      )}
      {passing && (onRetry || outdated) && (
        <button type="button" class="button" onClick={retry}>
          {t("retry")}
        </button>
      )}
    </div>
  );
}

export function Waiting() {
  const { status } = useEngineStatus();
  const quiet = status.phase === "ready" || (status.phase === "loading" && !status.downloading);
  return quiet ? (
    <p class="waiting muted" role="status">
      {t("waiting")}
    </p>
  ) : (
    <EngineStatus />
  );
}

/** Work that may be long: its progress with a way to stop it, and then its error. */
export function Working({ action, label }: { action: Action; label: string }) {
  const { status } = useEngineStatus();
  if (!action.busy) return <Problem error={action.error} />;
  return (
    <div class="working">
      {status.phase === "ready" ? (
        <label class="download small muted">
          <span role="status">{label}</span>
          <progress value={action.done ?? 0} max={1} />
        </label>
      ) : (
        <Waiting />
      )}
      <button type="button" class="button" onClick={action.cancel}>
        {t("cancel")}
      </button>
    </div>
  );
}

interface LoadedProps<Value> {
  from: Load<Value>;
  refusal?: string;
  children(value: Value): ComponentChildren;
}

export function Loaded<Value>({ from, refusal, children }: LoadedProps<Value>) {
  if (from.error) return <Problem error={from.error} onRetry={from.retry} refusal={refusal} />;
  return from.value === undefined ? <Waiting /> : children(from.value);
}

/** Says how far back a table over all time has been counted, while that is not all the way. */
export function CountedSoFar({ counted }: { counted?: { since: string; done: number } | null }) {
  if (!counted) return null;
  return (
    <label class="download small muted" data-testid="counting">
      <span>{t("counting", { date: dateText(counted.since, WITH_YEAR) })}</span>
      <progress value={counted.done} max={1} />
    </label>
  );
}
