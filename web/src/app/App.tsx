import { useEffect } from "preact/hooks";
import { Home } from "../features/today/Home";
import { t } from "../i18n/sentences";
import { LanguageProblem } from "../ui/LanguageProblem";
import { route } from "../ui/router";
import { later, loadLater } from "./later";
import { StorageNotices } from "./StorageNotices";

export function App() {
  return (
    <>
      <StorageNotices />
      <LanguageProblem />
      <LaterProblem />
      {route.value.screen === "home" ? <Home /> : <OtherScreen />}
    </>
  );
}

function LaterProblem() {
  const cause = later.value;
  if (typeof cause !== "string") return null;
  // A browser does not try a failed import again without a reload.
  return (
    <div class="card stack problem" role="alert">
      <p>{t(`engine.${cause}`)}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t("retry")}
      </button>
    </div>
  );
}

function OtherScreen() {
  const loaded = later.value;
  useEffect(() => void loadLater(), []);
  if (typeof loaded === "string") return null;
  if (loaded) return <loaded.Routed route={route.value} />;
  return (
    <main class="screen">
      <p class="waiting muted" role="status">
        {t("waiting")}
      </p>
    </main>
  );
}
