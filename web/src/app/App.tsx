import { useEffect } from "preact/hooks";
import { Home } from "../features/today/Home";
import { t } from "../i18n/sentences";
import { route } from "../ui/router";
import { useUnsaved } from "../ui/status";
import { later, loadLater } from "./later";

export function App() {
  return (
    <>
      {useUnsaved() && (
        <p class="not-saved small" role="alert">
          {t("storage.refused")}
        </p>
      )}
      {route.value.screen === "home" ? <Home /> : <OtherScreen />}
    </>
  );
}

function OtherScreen() {
  const loaded = later.value;
  useEffect(() => void loadLater(), []);
  if (loaded && typeof loaded !== "string") return <loaded.Routed route={route.value} />;
  return (
    <main class="screen">
      <p class="waiting muted" role="status">
        {t(loaded ? `engine.${loaded}` : "waiting")}
      </p>
      {loaded && (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t("retry")}
        </button>
      )}
    </main>
  );
}
