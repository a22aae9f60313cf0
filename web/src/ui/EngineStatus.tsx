import { t } from "../i18n/sentences";
import { useRefetch } from "./refetch";
import { href } from "./routes";
import { useEngineStatus } from "./status";

const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;

/** The download's progress or the reason for a failure, and nothing while all is well. */
export function EngineStatus() {
  const { status, restart } = useEngineStatus();
  const { outdated, retry } = useRefetch(
    status.phase === "failed" && status.cause === "download",
    restart,
  );
  if (status.phase === "failed") {
    return (
      <div class="card stack problem" role="alert">
        <p>{outdated || t(`engine.${status.cause}`)}</p>
        <div class="row">
          <a class="button" href={href({ screen: "rules" })}>
            {t("nav.rules")}
          </a>
          <button type="button" class="button primary" onClick={retry}>
            {t("retry")}
          </button>
        </div>
      </div>
    );
  }
  if (status.phase === "ready" || !status.downloading) return null;
  const { loaded, total } = status;
  const sizes = { loaded: megabytes(loaded), total: megabytes(total) };
  return (
    <label class="download small muted">
      {loaded < total ? t("engine.loading", sizes) : t("engine.starting")}
      <progress value={loaded} max={total} />
    </label>
  );
}
