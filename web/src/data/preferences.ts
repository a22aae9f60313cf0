// This browser's preferences, which any part of the page may read and set.

import { computed } from "@preact/signals";
import { prefersLight, prefersReducedMotion } from "../browser/media";
import { ownName } from "../browser/names";
import { BASE } from "../browser/scope";
import { localValues } from "./local-values";

export const local = localValues({
  get(name) {
    try {
      return localStorage.getItem(ownName(BASE, name));
    } catch {
      return null;
    }
  },
  set(name, text) {
    if (text === null) localStorage.removeItem(ownName(BASE, name));
    else localStorage.setItem(ownName(BASE, name), text);
  },
  listen(name, listener) {
    // Clearing the whole storage names no key.
    addEventListener("storage", ({ key }) => (!key || key === ownName(BASE, name)) && listener());
  },
});

export const { settings, memory } = local;

export const theme = computed(() => {
  const chosen = settings.value.theme;
  return chosen === "light" || (chosen !== "dark" && prefersLight.value) ? "light" : "dark";
});
export const reducedMotion = computed(() => settings.value.calm || prefersReducedMotion.value);
