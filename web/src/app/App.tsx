import { signal } from "@preact/signals";
import { refusals } from "../browser/local";
import { route } from "../browser/router";
import { t } from "../i18n/language";
import { Home } from "../screens/Home";

type Screens = typeof import("./screens");

const screens = signal<Screens | "failed" | null>(null);

export async function loadScreens(): Promise<Screens | undefined> {
  const loaded = await import("./screens").catch(() => undefined);
  screens.value = loaded ?? "failed";
  return loaded;
}

export function App() {
  return (
    <>
      {refusals.value.size > 0 && (
        <p class="not-saved small" role="alert">
          {t("storage.refused")}
        </p>
      )}
      {route.value.length ? <OtherScreen /> : <Home />}
    </>
  );
}

function OtherScreen() {
  const loaded = screens.value;
  if (!loaded) void loadScreens();
  if (loaded && loaded !== "failed") return <loaded.Routed route={route.value} />;
  return (
    <main class="screen">
      <p class="waiting muted" role="status">
        {t(loaded ? "engine.download" : "waiting")}
      </p>
      {loaded && (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t("retry")}
        </button>
      )}
    </main>
  );
}
