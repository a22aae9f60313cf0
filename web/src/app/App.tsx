import { useEffect } from "preact/hooks";
import { today } from "../browser/today";
import { Hero } from "../features/today/Hero";
import { Home } from "../features/today/Home";
import { t } from "../i18n/sentences";
import { LanguageProblem } from "../ui/LanguageProblem";
import { useRefetch } from "../ui/refetch";
import { route } from "../ui/router";
import { later, loadLater } from "./later";
import { StorageNotices } from "./StorageNotices";

export function App() {
  return (
    <>
      <StorageNotices />
      <LanguageProblem />
      <Notices />
      {route.value.screen === "home" ? <Home dayDone={<DayDone />} /> : <OtherScreen />}
    </>
  );
}

/** Why the other screens have not come, or else their own notices. */
function Notices() {
  const loaded = later.value;
  const { outdated } = useRefetch(loaded === "download");
  if (typeof loaded !== "string") return loaded && <loaded.LaterNotices />;
  // A browser does not try a failed import again without a reload.
  return (
    <div class="card stack problem" role="alert">
      <p>{outdated || t(`engine.${loaded}`)}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t("retry")}
      </button>
    </div>
  );
}

function DayDone() {
  const loaded = later.value;
  useEffect(() => void loadLater(), []);
  return loaded && typeof loaded !== "string" ? <loaded.DayDone key={today.value} /> : <Hero />;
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
