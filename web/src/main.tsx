import "./styles/theme.css";
import "./styles/base.css";
import "./styles/home.css";
import "./browser/install";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App, loadScreens } from "./app/App";
import { usingKeyboard } from "./browser/input";
import { prepareOffline } from "./browser/offline";
import { route } from "./browser/router";
import { calm, theme } from "./browser/settings";
import { ask, engine, startEngine } from "./engine/client";
import { loadLanguage, wantedLanguage } from "./i18n/language";

const root = document.documentElement;

effect(() => {
  root.dataset.theme = theme.value;
  root.dataset.motion = calm.value ? "calm" : "full";
  const colour = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
});

effect(() => {
  root.dataset.input = usingKeyboard.value ? "keyboard" : "pointer";
});

async function start(): Promise<void> {
  // With the files cached Python starts at once. Otherwise the screen gets the line first.
  const cached = Boolean(navigator.serviceWorker?.controller);
  if (cached) startEngine();
  const early = route.peek().length ? loadScreens() : undefined;
  await loadLanguage(wantedLanguage.peek());
  effect(() => void loadLanguage(wantedLanguage.value).catch(() => undefined));
  render(<App />, document.getElementById("app") as HTMLElement);
  performance.mark("first-screen");
  await early;
  if (!cached) startEngine();
  const screens = await (early ?? loadScreens());
  await ask("ping", {});
  void prepareOffline();
  await screens?.finishLeftovers();
}

addEventListener("online", () => {
  if (engine.peek().phase === "failed") startEngine();
});

void start();
