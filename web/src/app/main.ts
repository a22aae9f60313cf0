import "./early-start";
import "../ui/theme.css";
import "../ui/base.css";
import "../browser/install";
import { effect } from "@preact/signals";
import { h, render } from "preact";
import { usingKeyboard } from "../browser/input";
import { prepareOffline } from "../browser/offline";
import { watchTaps } from "../browser/tap-shield";
import { browserData } from "../data/in-browser";
import { calm, settings, theme } from "../data/preferences";
import { loadLanguage, wantedLanguage } from "../i18n/language";
import { route } from "../ui/router";
import { type Services, ServicesContext } from "../ui/services";
import { App } from "./App";
import { engine, startedEarly } from "./early-start";
import { loadLater } from "./later";

const root = document.documentElement;
const services: Services = {
  data: browserData(engine),
  engineStatus: engine.status,
  restartEngine: () => engine.start(),
};

effect(() => {
  root.dataset.theme = theme.value;
  root.dataset.motion = calm.value ? "calm" : "full";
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

async function start(): Promise<void> {
  const linked = route.peek().screen === "home" ? undefined : loadLater();
  await loadLanguage(wantedLanguage.peek());
  effect(() => void loadLanguage(wantedLanguage.value).catch(() => undefined));
  const app = h(ServicesContext.Provider, { value: services }, h(App, {}));
  render(app, document.getElementById("app") as HTMLElement);
  performance.mark("first-screen");
  if (!startedEarly) {
    // On a slow line the other screens come before the runtime, so the rules can be read meanwhile.
    await (linked ?? loadLater());
    engine.start();
  }
  await engine.ask("play.ping", {});
  void prepareOffline();
  const later = await loadLater();
  await later?.startUpkeep(services.data);
  later?.keepGrading(services.data);
}

addEventListener("online", () => {
  if (engine.status.peek().phase === "failed") engine.start();
});

watchTaps();
void start();
