import "./app/early-start";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/home.css";
import "./browser/install";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App, loadScreens } from "./app/App";
import { startedEarly } from "./app/early-start";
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
  const linked = route.peek().length ? loadScreens() : undefined;
  await loadLanguage(wantedLanguage.peek());
  effect(() => void loadLanguage(wantedLanguage.value).catch(() => undefined));
  render(<App />, document.getElementById("app") as HTMLElement);
  performance.mark("first-screen");
  if (!startedEarly) {
    // On a slow line the other screens come before the runtime, which they can be read during.
    await (linked ?? loadScreens());
    startEngine();
  }
  await ask("ping", {});
  void prepareOffline();
  await (await loadScreens())?.finishLeftovers();
}

addEventListener("online", () => {
  if (engine.peek().phase === "failed") startEngine();
});

void start();
