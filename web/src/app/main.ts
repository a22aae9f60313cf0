import "./early-start";
import "../ui/theme.css";
import "../ui/base.css";
import "../browser/install";
import { effect } from "@preact/signals";
import { h, render } from "preact";
import { adaptToFrame } from "../browser/frame";
import { usingKeyboard } from "../browser/input";
import { prepareText } from "../browser/layout";
import { prepareOffline } from "../browser/offline";
import { watchTaps } from "../browser/tap-shield";
import { stampsWithId } from "../data/derived/known";
import { browserData } from "../data/in-browser";
import { reducedMotion, settings, theme } from "../data/preferences";
import { loadLanguage, wantedLanguage } from "../i18n/language";
import { route } from "../ui/router";
import { type Services, ServicesContext } from "../ui/services";
import { surviveTranslation } from "../ui/translation";
import { App } from "./App";
import { engine, startedEarly } from "./early-start";
import { laterScreens, loadLater } from "./later";

const FIRST_MOVE_MS = 3000;

const root = document.documentElement;
const container = document.getElementById("app") as HTMLElement;
const services: Services = {
  data: browserData(engine, async (data) => {
    void loadLater();
    await (await laterScreens).migrate(data);
  }),
  engineStatus: engine.status,
  engineIsNear() {
    const status = engine.status.peek();
    return startedEarly && status.phase === "loading" && !status.downloading;
  },
  restartEngine: () => engine.start(),
};

effect(() => {
  root.dataset.theme = theme.value;
  root.dataset.motion = reducedMotion.value ? "calm" : "full";
  const colour = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
});

effect(() => {
  root.dataset.input = usingKeyboard.value ? "keyboard" : "pointer";
  root.dataset.keys = settings.value.shortcuts ? "on" : "off";
});

effect(() => {
  root.dataset.engine = engine.status.value.phase;
});

function draw(): void {
  render(null, container);
  render(h(ServicesContext.Provider, { value: services }, h(App, {})), container);
  // index.html sets this while a file is late or missing, and shows its own message.
  if (root.dataset.page === "failed") return;
  root.dataset.page = "drawn";
  document.getElementById("not-loaded")?.remove();
}

/** The rest of the site is fetched after this. A player who hesitates or leaves ends the wait. */
const firstMove = (): Promise<unknown> =>
  new Promise<unknown>((resolve) => {
    engine.onMove = () => resolve(null);
    addEventListener("hashchange", resolve, { once: true });
    setTimeout(resolve, FIRST_MOVE_MS);
  });

async function start(): Promise<void> {
  const speaking = loadLanguage();
  const newcomer = !settings.stored().animal;
  // This opens the database while the scripts load, and gives a newcomer their animal before any
  // screen can store the default. Queries report a failure.
  stampsWithId(services.data).catch(() => {});
  // A cached font that comes after the first layout would cost a second one.
  if (startedEarly) for (const font of document.fonts) font.load().catch(() => {});
  const linked = route.peek().screen === "home" ? undefined : loadLater();
  try {
    // With every file cached, the waiting screen would only be a flicker.
    await Promise.all([speaking, startedEarly && linked]);
  } catch {
    root.dataset.page = "failed";
    return;
  }
  let chosen = wantedLanguage.peek();
  wantedLanguage.subscribe((code) => {
    if (code !== chosen) loadLanguage().catch(() => undefined);
    chosen = code;
  });
  draw();
  surviveTranslation(container, draw);
  performance.mark("first-screen");
  if (!startedEarly) {
    // Download the other screens before Python, so that the rules can be read while it loads.
    await loadLater();
    engine.start(!["home", "lesson", "daily"].includes(route.peek().screen));
  }
  await engine.ask("play.ping", {});
  prepareText();
  // Anyone else may have finished this daily, and its result needs the rest.
  if (newcomer && !startedEarly && route.peek().screen === "daily") await firstMove();
  await engine.complete();
  prepareOffline();
  void loadLater();
  await (await laterScreens).startBackground(services.data);
}

addEventListener("online", () => {
  if (engine.status.peek().phase === "failed") engine.start();
});

adaptToFrame();
watchTaps();
void start();
