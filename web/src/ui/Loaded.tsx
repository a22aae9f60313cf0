import type { ComponentChildren } from "preact";
import { EngineError, engine } from "../engine/client";
import { t } from "../i18n/language";
import { EngineStatus } from "./EngineStatus";
import type { Load } from "./load";

const EXPLAINED = [
  "damaged",
  "cut",
  "newer",
  "too_large",
  "archive",
  "missing",
  "stale",
  "bad_setup",
];

export function Problem({ error }: { error: Error | undefined }) {
  if (!error) return null;
  const cause = EXPLAINED.find((known) => known === error.cause) ?? "unexpected";
  const line = error instanceof EngineError && error.line;
  return (
    <div class="card stack problem" role="alert">
      <p>
        {line ? `${t("error.line", { line })} ` : ""}
        {t(`error.${cause}`)}
      </p>
      {error.message !== cause && (
        <p class="small muted detail" lang="en">
          {error.message}
        </p>
      )}
    </div>
  );
}

export function Waiting() {
  const state = engine.value;
  const quiet = state.phase === "ready" || (state.phase === "loading" && !state.downloading);
  return quiet ? (
    <p class="waiting muted" role="status">
      {t("waiting")}
    </p>
  ) : (
    <EngineStatus />
  );
}

interface LoadedProps<Value> {
  from: Load<Value>;
  children(value: Value): ComponentChildren;
}

export function Loaded<Value>({ from, children }: LoadedProps<Value>) {
  if (from.error) return <Problem error={from.error} />;
  return from.value === undefined ? <Waiting /> : children(from.value);
}
