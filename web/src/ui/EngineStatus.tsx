import { gzipped } from "../../generated/runtime.json";
import { engine, startEngine } from "../engine/client";
import { t } from "../i18n/language";

const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;

/** The download's progress or the reason for a failure, and nothing while all is well. */
export function EngineStatus() {
  const state = engine.value;
  if (state.phase === "failed") {
    return (
      <div class="card stack problem" role="alert">
        <p>{t(`engine.${state.cause}`)}</p>
        {state.detail && <p class="small muted detail">{state.detail}</p>}
        <div class="row">
          <a class="button" href="#/rules">
            {t("nav.rules")}
          </a>
          <button type="button" class="button primary" onClick={startEngine}>
            {t("retry")}
          </button>
        </div>
      </div>
    );
  }
  if (state.phase === "ready" || !state.downloading) return null;
  const { loaded, total } = state;
  // The browser counts bytes once unpacked, but the player pays for those on the line.
  const sizes = { loaded: megabytes((gzipped * loaded) / total), total: megabytes(gzipped) };
  return (
    <label class="download small muted">
      {loaded < total ? t("engine.loading", sizes) : t("engine.starting")}
      <progress value={loaded} max={total} />
    </label>
  );
}
